// When a prepared statement finds the file locked, libsql leaves it open until it is collected.
// Until then the connection's writes succeed and are not committed. `exec` closes its statement,
// so every lock is taken with that.

import type { SqliteDatabase, SqliteStatement } from 'kysely';
import type Libsql from 'libsql';

const BEGINS_OR_ENDS = /^(begin|commit|rollback)\b/i;
const WRITES = /\b(insert|update|delete|create|alter|drop)\b/i;

export function lockingFirst(file: Libsql.Database): SqliteDatabase {
  function locked<Result>(write: () => Result): Result {
    file.exec('begin immediate');
    try {
      const result = write();
      file.exec('commit');
      return result;
    } finally {
      if (file.inTransaction) file.exec('rollback');
    }
  }

  function prepare(sql: string): Partial<SqliteStatement> {
    if (BEGINS_OR_ENDS.test(sql)) {
      return {
        run() {
          file.exec(sql);
          return { changes: 0, lastInsertRowid: 0 };
        },
      };
    }
    const statement = file.prepare(sql) as SqliteStatement;
    if (file.inTransaction || !WRITES.test(sql)) return statement;
    return {
      reader: statement.reader,
      all: (values) => locked(() => statement.all(values)),
      run: (values) => locked(() => statement.run(values)),
    };
  }

  return {
    prepare: (sql) => prepare(sql) as SqliteStatement,
    close: () => void file.close(),
    get inTransaction() {
      return file.inTransaction;
    },
  };
}
