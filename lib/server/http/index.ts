export { displayName, rowId, textField } from './fields';
export { readId, readJson, readQuery, validate, type Addressed } from './input';
export { admit, forAClass, type Allowance } from './rate-limit';
export { Refusal } from './refusal';
export { json, route } from './route';
