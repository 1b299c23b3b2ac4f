// @vitest-environment jsdom

import { render, screen } from '@testing-library/react';
import { NextIntlClientProvider } from 'next-intl';
import { expect, test, vi } from 'vitest';
import { FIRST_DISPLAY } from '@/lib/engine/display';
import { Announcer } from './announcer';
import { StageContext } from './stage-context';

const messages = { stage: { paused: 'Paused' }, game: { position: 'Wind {wind}.' } };

function pausedAt(wind: number) {
  const display = { ...FIRST_DISPLAY, status: 'paused', hud: { wind } };
  return (
    <NextIntlClientProvider locale="en" messages={messages}>
      <StageContext value={{ game: { readouts: {} }, display, stageRef }}>
        <Announcer />
      </StageContext>
    </NextIntlClientProvider>
  );
}
const stageRef = { current: document.body };

test('a drag in a paused game is announced once, where it ends', () => {
  vi.useFakeTimers();
  const { rerender } = render(pausedAt(0));
  for (let wind = 1; wind <= 60; wind++) {
    vi.advanceTimersByTime(16);
    expect(screen.getByRole('status').textContent).toBe('');
    rerender(pausedAt(wind));
  }
  vi.advanceTimersByTime(300);
  expect(screen.getByRole('status').textContent).toContain('Paused. Wind 60.');
  vi.useRealTimers();
});
