// The names that a reader may be reaching for, besides the game's own.

const list = (words: string): string[] => words.trim().split(/\s+/);

export const KEYWORDS = list(`
  const let function return if else for while switch case break continue export import typeof`);

export const GLOBALS = list(`
  Math console Number Array Object String JSON true false null undefined Infinity parseInt
  parseFloat structuredClone`);

const builtIns = [
  Math,
  console,
  Array.prototype,
  String.prototype,
  Number.prototype,
  Number,
  Array,
  Object,
];

export const BUILT_IN_MEMBERS = [
  ...builtIns,
  globalThis.CanvasRenderingContext2D?.prototype ?? {},
].flatMap(Object.getOwnPropertyNames);

/** The everyday colours come first, since the first of two equal matches wins. */
export const COLOUR_NAMES = list(`
  red green blue yellow orange purple pink black white grey gray brown gold silver cyan magenta
  aliceblue antiquewhite aqua aquamarine azure beige bisque blanchedalmond blueviolet burlywood
  cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson darkblue darkcyan
  darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange
  darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray darkturquoise darkviolet
  deeppink deepskyblue dimgray dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro
  ghostwhite goldenrod greenyellow honeydew hotpink indianred indigo ivory khaki lavender
  lavenderblush lawngreen lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray
  lightgreen lightgrey lightpink lightsalmon lightseagreen lightskyblue lightslategray
  lightsteelblue lightyellow lime limegreen linen maroon mediumaquamarine mediumblue mediumorchid
  mediumpurple mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred
  midnightblue mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orangered
  orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru plum
  powderblue rebeccapurple rosybrown royalblue saddlebrown salmon sandybrown seagreen seashell
  sienna skyblue slateblue slategray snow springgreen steelblue tan teal thistle tomato transparent
  turquoise violet wheat whitesmoke yellowgreen`);

export const FRENCH_COLOURS = new Map(
  Object.entries({
    rouge: 'red',
    vert: 'green',
    bleu: 'blue',
    jaune: 'yellow',
    rose: 'pink',
    noir: 'black',
    blanc: 'white',
    gris: 'grey',
    marron: 'brown',
    brun: 'brown',
    or: 'gold',
    argent: 'silver',
  }),
);
