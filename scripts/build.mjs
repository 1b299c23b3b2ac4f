import { build, install } from './support/prepare.mjs';

install();
build();
