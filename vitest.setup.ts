import fc from 'fast-check';

// A fixed seed makes a failing property fail on every machine.
fc.configureGlobal({ seed: 1979 });
