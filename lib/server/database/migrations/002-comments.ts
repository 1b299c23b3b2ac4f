import type { Migration } from '../migration';

export const comments: Migration = async ({ db, numberedTable }) => {
  await numberedTable('comments')
    .addColumn('lesson', 'text', (column) => column.notNull())
    .addColumn('parent_id', 'bigint', (column) => column.references('comments.id'))
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addColumn('moment', 'text')
    .addColumn('key_hash', 'text', (column) => column.notNull().unique())
    .addColumn('created_at', 'bigint', (column) => column.notNull())
    .addColumn('edited_at', 'bigint')
    .addColumn('deleted_at', 'bigint')
    .addColumn('hidden_at', 'bigint')
    .execute();
  await db.schema
    .createIndex('comments_by_thread')
    .on('comments')
    .columns(['parent_id', 'lesson', 'id'])
    .execute();

  await numberedTable('reports')
    .addColumn('comment_id', 'bigint', (column) => column.notNull().references('comments.id'))
    .addColumn('reason', 'text', (column) => column.notNull())
    .addColumn('key_hash', 'text', (column) => column.notNull())
    .addUniqueConstraint('one_report_each', ['comment_id', 'key_hash'])
    .execute();
};
