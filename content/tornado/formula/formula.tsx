import { renderToString } from 'katex';
import 'katex/dist/katex.min.css';
import { useLocale } from 'next-intl';
import { EQUATIONS, localise, type Line } from './equations';
import styles from './formula.module.css';
import { LineName, LiveValue } from './live';

/** Lines of the formula, typeset at build time, each with its value at the probe. */
export function Formula({ lines = Object.keys(EQUATIONS) as Line[] }: { lines?: Line[] }) {
  const locale = useLocale();
  return (
    <div className={styles.formula}>
      <dl>
        {lines.map((name) => {
          const line = EQUATIONS[name];
          const html = renderToString(`\\displaystyle ${localise(line.tex, locale)}`);
          return (
            <div key={name}>
              <dt>
                <LineName name={name} term={'term' in line ? line.term : undefined} />
              </dt>
              <dd dangerouslySetInnerHTML={{ __html: html }} />
              <LiveValue name={name} />
            </div>
          );
        })}
      </dl>
    </div>
  );
}
