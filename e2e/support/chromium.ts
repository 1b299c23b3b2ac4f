const OFF = [
  // Each new window would otherwise spend over a second of processor time on its address bar.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup'],
  // Chromium heeds only the last such flag, so these repeat what Playwright turns off.
  ...['AimEnabled', 'LensOverlay', 'MediaRouter', 'NetworkTimeServiceQuerying'],
  ...[
    'OptimizationHints',
    'PreconnectToSearch',
    'HttpsUpgrades',
    'HttpsFirstBalancedModeAutoEnable',
  ],
  ...['AvoidUnnecessaryBeforeUnloadCheckSync', 'DestroyProfileOnBrowserClose', 'PaintHolding'],
  ...['AvoidCorsURLLoaderRestartOnRedirect', 'ThirdPartyStoragePartitioning'],
];

export const QUIET_CHROMIUM = `--disable-features=${OFF}`;

/** How tests and benchmarks start their browser. */
export const launchWith = (...args: string[]) => ({
  executablePath: process.env.CHROMIUM_PATH,
  args: [QUIET_CHROMIUM, ...args],
});
