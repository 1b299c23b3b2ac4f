import { LiveEditor, LiveError, LivePreview, LiveProvider } from 'react-live';

// The game draws as soon as it is mounted. When it plays, it then draws on every frame.
const wrap = (code) => `
${code.replaceAll(/^export /gm, '')}
function Game() {
  const canvas = React.useRef(null);
  React.useEffect(() => {
    const view = { width: 520, height: 520, colours: COLOURS.light, fraction: 1 };
    let request;
    let tick = 0;
    function frame() {
      draw(canvas.current.getContext('2d'), init(1), view);
      canvas.current.getContext('2d').resetTransform();
      canvas.current.dataset.tick = tick++;
      if (window.playing) request = requestAnimationFrame(frame);
    }
    frame();
    return () => cancelAnimationFrame(request);
  }, []);
  return <canvas ref={canvas} width={520} height={520} />;
}
render(<Game />);`;

const scope = { SIZE: 18, createRandom() {}, drawSnake() {} };

export function mount(root, code) {
  root.render(
    <LiveProvider code={code} scope={scope} transformCode={wrap} language="tsx" noInline>
      <div style={{ display: 'flex', alignItems: 'start' }}>
        <LiveEditor />
        <LivePreview />
      </div>
      <LiveError />
    </LiveProvider>,
  );
}
