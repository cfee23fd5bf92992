/** A Playwright reporter that prints each game's measurements as a row of a Markdown table. */
export default function TableReporter() {
  return {
    printsToStdio: () => true,
    onBegin() {
      console.log('| Demo | Game | Clicks | Slowest click to paint | Long tasks |');
      console.log('| --- | --- | --- | --- | --- |');
    },
    onTestEnd(test, { annotations, error }) {
      const cells = annotations.find(({ type }) => type === 'row')?.description ?? 'failed | |';
      console.log(`| ${test.parent.project().name} | ${test.title} | ${cells} |`);
      if (error) console.error(error.message);
    },
    onError: (error) => console.error(error.message),
  };
}
