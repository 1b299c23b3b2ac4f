const BLOCKS_A_FRAME = 8;

/**
 * Lays a lesson's text out a few blocks a frame, since all at once would hold up a phone. The blocks
 * after `data-fold` are hidden (see prose.module.css), which costs far less than `content-visibility`.
 * So a page that opens part of the way down, or in the background, is never folded, and whatever the
 * reader does first unfolds the rest.
 */
const UNFOLD = `{const [visit]=performance.getEntriesByType('navigation');
if(visit?.type=='navigate'&&!visit.name.includes('#')&&!location.hash&&!document.hidden){
const script=document.currentScript;
let fold=script,count=0;
const move=to=>{fold?.removeAttribute('data-fold');fold=to;fold?.setAttribute('data-fold','')};
const next=()=>{if(!fold)return;move(script.nextElementSibling.children[count+=${BLOCKS_A_FRAME}]);requestAnimationFrame(next)};
move(script);
addEventListener('DOMContentLoaded',()=>requestAnimationFrame(next));
for(const act of['scroll','pointerdown','keydown'])addEventListener(act,()=>move(),{once:true,capture:true})
}}`;

/** Goes straight before the text. Under `npm run dev`, React would complain of the attribute. */
export const UNFOLD_SCRIPT = process.env.NODE_ENV === 'production' ? UNFOLD : '';
