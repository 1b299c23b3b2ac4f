// @vitest-environment jsdom
import { act, fireEvent, render, screen } from '@testing-library/react';
import { expect, test, vi } from 'vitest';
import { Workbench } from '@/lib/editing/workbench';
import { borrow, giveBack } from '@/lib/share/visit';
import { ListingHeader } from './listing-header';

const project = {
  game: 'toy',
  files: {},
  regions: { rule: { file: 'rule.ts', from: 0, to: 1 } },
  listings: { rule: { region: 'rule', text: 'shipped', hash: 'h' } },
};
const workbench = new Workbench(project, '');

vi.mock('next-intl', () => ({ useTranslations: () => (key) => key }));
vi.mock('./workbench-context', () => ({ useWorkbench: () => workbench }));

test("the reset of a link's listing can be undone only while the link is open", () => {
  const { edits } = workbench;
  borrow(edits, { drafts: { rule: { text: 'theirs', base: 'h' } }, variants: [], passages: [{}] });
  render(<ListingHeader id="rule" />);
  fireEvent.click(screen.getByText('reset'));
  fireEvent.click(screen.getByText('undoReset'));
  expect(edits.textOf('rule')).toBe('theirs');

  fireEvent.click(screen.getByText('reset'));
  act(() => giveBack(edits));
  expect(screen.queryByText('undoReset')).toBeNull();
});
