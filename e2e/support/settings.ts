export const ADMIN_TOKEN = 'a token for the tests';

/** The tests' servers take these, and none of the developer's own. */
export const SETTINGS = {
  HOST: '127.0.0.1',
  DATABASE_URL: '',
  TRUST_PROXY: '',
  SITE_URL: '',
  ADMIN_TOKEN,
};
