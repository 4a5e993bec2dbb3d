/** Prints how much of each machine the walks covered. */
export const walkTable = {
  onTestRunEnd(modules) {
    const rows = modules
      .flatMap((module) => [...module.children.allTests()])
      .flatMap((test) => test.meta().walk ?? [])
      .sort((a, b) => a.machine.localeCompare(b.machine));
    if (rows.length === 0) return;
    console.table(Object.fromEntries(rows.map(({ machine, ...counts }) => [machine, counts])));
  },
};
