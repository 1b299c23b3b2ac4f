import { Children, type ReactNode } from 'react';
import { splitHeading } from '@/lib/content/heading';
import styles from './prose.module.css';

interface Props {
  as: 'h2' | 'h3';
  lang?: string;
  children?: ReactNode;
}

/** A heading that links to itself. One that begins with "1. " is a numbered step. */
export function Heading({ as: Tag, lang, children }: Props) {
  const { title, id } = splitHeading(Children.toArray(children).join(''));
  const [, number, words = title] = /^(\d+)\. (.*)/.exec(title) ?? [];
  return (
    <Tag id={id} lang={lang}>
      <a href={`#${id}`}>
        {number && <span className={styles.number}>{number} </span>}
        {words}
      </a>
    </Tag>
  );
}
