/** Lowest first. A folder may import from itself and from the rows before its own, but not from one beside it. */
const LAYERS = [
  ['lib/formats', 'lib/screen', 'lib/engines'],
  ['lib/match', 'lib/sync', 'lib/youtube'],
  ['lib/analysis', 'lib/sources', 'lib/messaging'],
  ['lib/story'],
  ['lib/wording'],
  ['lib/take'],
  ['lib/storage'],
  ['lib/language'],
  ['lib/chosen-model'],
  ['lib/viewing', 'cli'],
  ['lib/speech'],
  ['lib/panel'],
  ['components'],
  ['entrypoints'],
  ['tools'],
  ['tests'],
];

const upward = LAYERS.flatMap((row, level) =>
  row.map((folder) => ({
    name: `upward-from-${folder.replace('/', '-')}`,
    severity: 'error',
    from: { path: `^${folder}/` },
    to: { path: `^(${LAYERS.slice(level).flat().join('|')})/`, pathNot: `^${folder}/` },
  })),
);

export default {
  forbidden: [
    { name: 'cycle', severity: 'error', from: {}, to: { circular: true } },
    {
      name: 'folder-without-a-layer',
      severity: 'error',
      from: {},
      to: { path: '^lib/', pathNot: `^(${LAYERS.flat().join('|')})/` },
    },
    ...upward,
  ],
  options: {
    // A test may use anything.
    exclude: '\\.test\\.tsx?$',
    includeOnly: '^(cli|components|entrypoints|lib|tools|tests)/',
    tsPreCompilationDeps: true,
  },
};
