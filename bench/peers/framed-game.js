/** The page that a framed peer previews. It runs the module under edit, `game.js`. */
export const PREVIEW = (playing) => `<!doctype html>
<canvas width="520" height="520"></canvas>
<script>
  Object.assign(window, { SIZE: 18, createRandom() {}, drawSnake() {} });
</script>
<script type="module">
  import { COLOURS, draw, init } from './game.js';
  const canvas = document.querySelector('canvas');
  const view = { width: 520, height: 520, colours: COLOURS.light, fraction: 1 };
  let tick = 0;
  (function frame() {
    draw(canvas.getContext('2d'), init(1), view);
    canvas.getContext('2d').resetTransform();
    canvas.dataset.tick = tick++;
    if (${playing}) requestAnimationFrame(frame);
  })();
</script>`;
