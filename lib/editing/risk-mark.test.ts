// @vitest-environment jsdom

import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { isRisky } from './drafts';
import { RiskMark } from './risk-mark';

function openTab() {
  const mark = new RiskMark(() => 'snake');
  const close = mark.open();
  onTestFinished(close);
  return { mark, close };
}

beforeEach(() => localStorage.clear());

describe.each([
  ['closing the page', () => dispatchEvent(new Event('pagehide'))],
  ['a link within the site', (close) => close()],
])('%s', (_, leave) => {
  test('lifts the mark of drafts that were being tried, whatever their jobs do next', () => {
    const { mark, close } = openTab();
    mark.trying();
    expect(isRisky('snake')).toBe(true);
    leave(close);
    expect(isRisky('snake')).toBe(false);
    mark.trying();
    mark.tried(true);
    expect(isRisky('snake')).toBe(false);
  });

  test('keeps the mark of drafts that ran away', () => {
    const { mark, close } = openTab();
    mark.tried(true);
    mark.trying();
    leave(close);
    expect(isRisky('snake')).toBe(true);
  });

  test('leaves another tab’s mark alone', () => {
    const { close } = openTab();
    new RiskMark(() => 'snake').tried(true);
    leave(close);
    expect(isRisky('snake')).toBe(true);
  });
});

test('a page that the Back button brings back marks its drafts again', () => {
  const { mark } = openTab();
  for (const type of ['pagehide', 'pageshow']) dispatchEvent(new Event(type));
  mark.trying();
  expect(isRisky('snake')).toBe(true);
});
