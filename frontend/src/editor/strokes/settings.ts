/** Fitted on generated faces and on the training part of core-boxes, together with the weights of the features. */
export const SETTINGS = {
  /** How much nearness counts beside likeness, and its range as a share of the photo's side. */
  nearWeight: 0.09,
  nearRange: 0.066,
  strokeDoubt: 0.01,
  examplesPerStroke: 16,
  examples: 200,

  rounds: 3,
  firstWeight: 25,
  evidenceWeight: 16,
  neighbourWeight: 18.6,
  resemblanceWeight: 1.6,
  leastVariance: 0.003,
  blurCells: 39,
  /** Below 1, it softens the last round's answer, so that a contact can fall inside a cell. */
  lastWeight: 0.5,

  /** In square cells, and in levels of colour. */
  voteSpread: 2,
  voteContrast: 15,
  /** Of the photo's area. */
  speckShare: 1 / 1000,
  /** In pixels of the fine grid. */
  tolerance: 1,

  /** A stroke lies on each domain that has this share of its length. */
  lyingShare: 0.3,
  mapExamples: 50,
  leastMapExamples: 5,
  mapDoubt: 0.3,
  doubtedCells: 10,
};
