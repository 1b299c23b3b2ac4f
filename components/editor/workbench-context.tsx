'use client';

import { createContext, use, useEffect, useState, type ReactNode } from 'react';
import type { Scope } from '@/lib/editing/drafts';
import type { Project } from '@/lib/editing/listing';
import { Workbench } from '@/lib/editing/workbench';

const WorkbenchContext = createContext<Workbench | null>(null);

interface Props {
  project: Project;
  workerUrl: string;
  /** Where the drafts are stored, if not with the lesson's. */
  scope?: Scope;
  children: ReactNode;
}

export function WorkbenchProvider({ project, workerUrl, scope, children }: Props) {
  const [workbench] = useState(() => new Workbench(project, workerUrl, scope));
  useEffect(() => workbench.open(), [workbench]);
  return <WorkbenchContext value={workbench}>{children}</WorkbenchContext>;
}

export function useWorkbench(): Workbench {
  const workbench = use(WorkbenchContext);
  if (!workbench) throw new Error('This component belongs inside a lesson.');
  return workbench;
}
