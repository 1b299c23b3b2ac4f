import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { keepDraft, keepTies, readDraft, readTies } from './kept';
import { parseComment } from './markup';
import { BODY, countCharacters, measure, NAME } from './text';
import { withComment, withReplies, withThreads } from './threads';

describe('text', () => {
  const CHARACTERS = ['a', 'é', 'e\u0301', '😀', '👍🏽', '🇫🇷', '👨‍👩‍👧‍👦', '1️⃣', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '한', 'கி'];

  test('is counted as a person would', () => {
    fc.assert(
      fc.property(fc.array(fc.constantFrom(...CHARACTERS)), (typed) => {
        expect(countCharacters(BODY.clean(typed.join('')))).toBe(typed.length);
      }),
    );
  });

  test.each(CHARACTERS)('may be 1,000 times %s, and no more', (character) => {
    expect(measure(character.repeat(1000), BODY).fault).toBeUndefined();
    expect(measure(character.repeat(1001), BODY).fault).toBe('too-long');
  });

  test('that the page has cleaned is not changed again by the server', () => {
    const awkward = fc.constantFrom(
      ...'e\u0301\r\n\t \0\u200b\ufeff\u202e\u00a0',
      '\ud83d',
      '\ude00',
    );
    fc.assert(
      fc.property(fc.string({ unit: awkward }), fc.constantFrom(BODY, NAME), (typed, { clean }) => {
        expect(clean(clean(typed))).toBe(clean(typed));
        expect(clean(typed).isWellFormed()).toBe(true);
      }),
    );
  });
});

describe('markup', () => {
  const outline = (body) =>
    parseComment(body).map(({ code, spans }) =>
      spans ? spans.map(({ text, isCode }) => (isCode ? `<${text}>` : text)).join('') : `[${code}]`,
    );

  test.each([
    ['`a` and `b`,`c`', ['<a> and <b>,<c>']],
    ['``a`b`` ```c```', ['<a`b> <c>']],
    ['one ` tick\nand ` another', ['one ` tick\nand ` another']],
    ['a\n\n\n\nb', ['a', 'b']],
    ['a\n```ts\n  b\n\n  `c`\n```\nd', ['a', '[  b\n\n  `c`]', 'd']],
    ['````\n```\n````', ['[```]']],
    ['```\nnever closed', ['[never closed]']],
    ['```', ['```']],
    ['**a** [b](http://c) # d', ['**a** [b](http://c) # d']],
  ])('%j', (body, blocks) => expect(outline(body)).toEqual(blocks));

  test('loses none of the words', () => {
    const unit = fc.constantFrom('é', 'ß', '`', '```', '\n', ' ');
    const words = (text) => text.replace(/[^éß]/g, '');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 40 }), (body) => {
        expect(words(outline(body).join())).toBe(words(body));
      }),
    );
  });
});

describe('threads', () => {
  const comment = (id, parent = null, removed = null) => ({ id, parent, removed });
  const thread = (id, replies = [], nextReplies = null) => ({
    ...comment(id),
    replies,
    nextReplies,
  });
  const ids = (comments) => comments.map(({ id }) => id);

  test('show a comment once when it is both posted here and loaded', () => {
    const posted = withComment([], comment(3));
    expect(ids(withThreads(posted, [thread(3), thread(1)]))).toEqual([3, 1]);
  });

  test('keep a new reply after those that load later', () => {
    const posted = withComment([thread(1, [comment(2, 1)], '2')], comment(9, 1));
    expect(posted[0].nextReplies).toBe('2');
    const [all] = withReplies(posted, 1, { comments: [comment(5, 1), comment(9, 1)], next: null });
    expect([ids(all.replies), all.nextReplies]).toEqual([[2, 5, 9], null]);
  });

  test('drop a deleted comment with its last reply', () => {
    const blank = withComment([thread(1, [comment(2, 1)])], comment(1, null, 'deleted'));
    expect(ids(blank)).toEqual([1]);
    expect(withComment(blank, comment(2, 1, 'deleted'))).toEqual([]);
  });
});

describe('what the browser keeps', () => {
  afterEach(() => vi.unstubAllGlobals());
  const holding = (stored) => vi.stubGlobal('localStorage', { getItem: (key) => stored[key] });

  test('opens as the first release stored it', () => {
    holding({
      'boucle:comment-draft:snake': '{"format":1,"body":"Hi","moment":null,"key":"k"}',
      'boucle:comment:7': '{"format":1,"createdAt":"then","key":"k"}',
    });
    expect(readDraft('snake')).toEqual({ body: 'Hi', moment: null, key: 'k' });
    expect(readTies({ id: 7, createdAt: 'then' }).key).toBe('k');
    expect(readTies({ id: 7, createdAt: 'later' })).toEqual({});
  });

  test.each(['{', 'null', '{"format":1,"body":7}'])('ignores %s', (text) => {
    holding({ 'boucle:comment-draft:snake': text });
    expect(readDraft('snake')).toBeUndefined();
  });

  test('lasts for the visit where storage is refused', () => {
    vi.stubGlobal('localStorage', undefined);
    keepDraft('tornado', { body: 'Hi', moment: null });
    keepTies({ id: 1, createdAt: 'now' }, { key: 'k' });
    expect([readDraft('tornado').body, readTies({ id: 1, createdAt: 'now' }).key]).toEqual([
      'Hi',
      'k',
    ]);
  });
});
