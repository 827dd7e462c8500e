// The types of what Java has worked out. Scene.java says what each part means.

/**
 * @typedef {{ from: number, to: number }} Range
 * @typedef {{ label: string, colour: string, tint: string, mark: string }} Style
 * @typedef {{ x: number, y: number, classIndex: number, row: number, test: boolean }} Dot
 * @typedef {{ classIndex: number, outline: string }} Region
 * @typedef {{ formula: string, numbers: string }} Line
 * @typedef {[number, number]} Pair
 * @typedef {{ foot: Pair, before: Pair, after: Pair }} Arrows
 * @typedef {{ dot: Dot, xBefore: number, arrows?: Arrows, regionsBefore?: Region[] }} Visit
 * @typedef {{ row: number, classIndex: number, weight: string }} Witness
 * @typedef {{ epoch: number, errors: number, loss: number, updates: number }} EpochEnd
 */

/**
 * @typedef {object} Plane
 * @property {string} label
 * @property {string} xTitle
 * @property {string} yTitle
 * @property {Range} y
 * @property {number} radius
 * @property {Dot[]} dots
 * @property {string[]} notes
 */

/**
 * @typedef {object} Frame
 * @property {string} caption
 * @property {Range} x
 * @property {number[]} [places]
 * @property {string} wrong
 * @property {number} ground
 * @property {Region[]} regions
 * @property {Visit} [visit]
 * @property {Standing} [standing]
 */

/**
 * @typedef {object} Standing
 * @property {number} score
 * @property {number} k
 * @property {number} epoch
 * @property {Line[]} primal
 * @property {Line[]} dual
 * @property {number[]} alphas
 * @property {number[]} weights
 * @property {number[]} chain
 */

/**
 * @typedef {object} Score
 * @property {string} name
 * @property {string} verdict
 * @property {Line[]} figures
 * @property {string[]} chain
 * @property {Witness[]} witness
 * @property {number} witnessesLeftOut
 * @property {string} note
 */

/**
 * @typedef {object} Dual
 * @property {Dot[]} rows
 * @property {number[][]} gram
 * @property {string} alphaNote
 * @property {string} gramNote
 * @property {string[]} suspects
 */

/**
 * @typedef {object} Scene
 * @property {string} title
 * @property {string} outcome
 * @property {string[]} equations
 * @property {string[]} notes
 * @property {string} command
 * @property {Style[]} classes
 * @property {Plane} plane
 * @property {Frame[]} frames
 * @property {Score[]} scores
 * @property {Dual} dual
 * @property {{ titles: string[], note: string }} weightAxes
 * @property {EpochEnd[]} epochs
 * @property {string} epochsNote
 * @property {{ title: string, counts: number[][] }[]} confusions
 */

/**
 * Where the replay stands.
 *
 * @typedef {object} Moment
 * @property {Frame} frame
 * @property {Frame | undefined} previous
 * @property {Standing} standing the frame's own, or for the result that of the last update
 * @property {Standing[]} history all those of the same score, to the end of the run
 */

/** @typedef {(moment: Moment) => void} View */

export {};
