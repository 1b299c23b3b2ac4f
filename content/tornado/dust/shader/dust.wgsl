// The loops and the buffers. The wind, the drag and the camera come from games/tornado (resolve.ts).

struct Piece {
  place_vx: vec4f,
  vy_vz_life_grain: vec4f,
}

struct Orders {
  tornadoes: array<Tornado, MOST_TORNADOES>,
  tornadoCount: f32,
  pieceCount: f32,
  steps: f32,
  dt: f32,
  shift: vec2f,
  dustSpeed: f32,
  spare: f32,
  camera: Camera,
  canvas: vec2f,
  dotSize: f32,
  dotAlpha: f32,
  tints: array<vec4f, TINTS>,
}

@group(0) @binding(0) var<uniform> orders: Orders;
@group(0) @binding(1) var<storage, read_write> pieces: array<Piece>;

fn windOfAll(place: vec3f) -> Wind {
  var total = vec3f();
  for (var n = 0u; n < u32(orders.tornadoCount); n++) {
    let one = windAt(orders.tornadoes[n], place.x, place.y, place.z);
    total += vec3f(one.x, one.y, one.z);
  }
  return Wind(total.x, total.y, total.z);
}

@compute @workgroup_size(WORKGROUP)
fn moveAll(@builtin(global_invocation_id) id: vec3u) {
  let index = id.x;
  if (index >= u32(orders.pieceCount)) { return; }
  let first = pieces[index].place_vx + vec4f(orders.shift, 0, 0);
  let second = pieces[index].vy_vz_life_grain;
  var moving = Body(first.x, first.y, first.z, first.w, second.x, second.y);
  var life = second.z;
  let grain = f32((index * GOLDEN) >> 8) / 16777216;

  for (var n = 0u; n < u32(orders.steps); n++) {
    if (life <= 0) {
      moving = scatter(orders.tornadoes[index % u32(orders.tornadoCount)], grain);
      life = lifetime(grain);
    }
    let air = windOfAll(vec3f(moving.x, moving.y, moving.z));
    moving = fly(moving, air, terminalSpeed(orders.dustSpeed, grain), orders.dt);
    life = select(life - orders.dt, 0, air.x == 0 && air.y == 0);
  }
  pieces[index] = Piece(
    vec4f(moving.x, moving.y, moving.z, moving.vx),
    vec4f(moving.vy, moving.vz, life, grain),
  );
}

// For comparing the processors: puts the wind at each piece in place of its velocity.
@compute @workgroup_size(WORKGROUP)
fn sampleAll(@builtin(global_invocation_id) id: vec3u) {
  if (id.x >= u32(orders.pieceCount)) { return; }
  let place = pieces[id.x].place_vx.xyz;
  let air = windOfAll(place);
  pieces[id.x] = Piece(vec4f(place, air.x), vec4f(air.y, air.z, 0, 0));
}

@group(0) @binding(2) var<storage, read> drawn: array<Piece>;

struct Corner {
  @builtin(position) position: vec4f,
  @location(0) @interpolate(flat) colour: vec4f,
}

// One triangle a piece, read straight from the buffer that `moveAll` wrote.
@vertex
fn cornerOf(@builtin(vertex_index) vertex: u32) -> Corner {
  let index = vertex / 3;
  let place = drawn[index].place_vx.xyz;
  let life = drawn[index].vy_vz_life_grain.z;
  let grain = drawn[index].vy_vz_life_grain.w;
  if (life <= 0 || place.y <= NEAREST) { return Corner(); }

  let turn = 2.0944 * f32(vertex % 3) + 40 * grain + 5 * life;
  let pixel = vec2f(across(orders.camera, place.x, place.y), down(orders.camera, place.y, place.z))
    + 0.877 * orders.dotSize * vec2f(cos(turn), sin(turn));
  let home = index % u32(orders.tornadoCount);
  let behind = (place.y - orders.tornadoes[home].y) / orders.tornadoes[home].radius;
  let alpha = orders.dotAlpha * opacity(life, behind);
  return Corner(
    vec4f(vec2f(2, -2) * pixel / orders.canvas + vec2f(-1, 1), 0, 1),
    alpha * orders.tints[u32(grain * TINTS)],
  );
}

@fragment
fn colourOf(given: Corner) -> @location(0) vec4f {
  return given.colour;
}
