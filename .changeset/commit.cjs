/** The message of the commit that `changeset version` makes. */
exports.getVersionMessage = async ({ releases }) => {
  const released = releases.filter(({ type }) => type !== 'none');
  const lines = released.map(({ name, newVersion }) => `${name}@${newVersion}`);
  return ['Release packages', '', ...lines].join('\n');
};
