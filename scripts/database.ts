import { runDatabaseCommand } from '@/lib/server/backup/command';

const { DATA_DIR, DATABASE_URL, INIT_CWD = '.' } = process.env;
process.exitCode = await runDatabaseCommand(
  process.argv.slice(2),
  { DATA_DIR, DATABASE_URL },
  INIT_CWD,
);
