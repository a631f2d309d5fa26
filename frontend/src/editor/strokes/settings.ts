/** Fitted on generated faces and on the training part of core-boxes, together with the weights of the features. */
export const SETTINGS = {
  /** How much nearness adds to kinship, and its range as a share of the photo's side. */
  kinWeight: 0.1,
  kinRange: 0.08,
  strokeDoubt: 0.01,
  examplesPerStroke: 16,
  examples: 200,

  rounds: 3,
  looksWeight: 18,
  nearnessWeight: { usual: 1, most: 7, ownRate: 6, looksRate: -3.5 },
  nearnessCore: 0.04,
  evidenceWeight: 0.65,
  neighbourWeight: 17,
  resemblanceWeight: 2.2,
  leastVariance: 0.003,
  blurCells: 39,
  /** Below 1, it softens the last round's answer, so that a contact can fall inside a cell. */
  lastWeight: 0.5,

  /** In square cells, and in levels of colour. */
  voteSpread: 2,
  voteContrast: 22,
  /** Of the photo's area. */
  speckShare: 1 / 1000,
  /** In pixels of the fine grid. */
  tolerance: 1.4,

  /** A stroke lies on each domain that has this share of its length. */
  lyingShare: 0.3,
  mapExamples: 50,
  leastMapExamples: 5,
  mapDoubt: 0.3,
  doubtedCells: 10,
};
