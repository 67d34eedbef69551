title: The umpire
description: Distances are in paces, and times in periods.
provides:
  AnyScenario: [Scenario]
  AnyView: [View]
  AnyEvent: [Entry]
  AnyRefusal: [GameRefusal]
  AnyQuery: [PreviewQuery, RulingQuery]
  AnyAnswer: [Preview, Ruling]
schemas:
  Scenario:
    allOf: [BaseScenario]
    properties:
      rules: umpire
      options: {properties: {rider_ratio: as-written | inverted}}
      tables: Map<object> -- Those in force, with the keys of the rules file.
      men_per_figure: integer
      figure_width: integer
      rout_seen_within: integer
      traits: Map<Text>
      formations: Map<List<AiglesFormation>> -- By arm, those that its light troops can take.
      officers: {items: {properties: {name: Text, side: SideId, charisma: integer, command: integer}}}
  View:
    allOf: [BaseView]
    properties:
      phase: AiglesPeriodPhase | over
      armies: List<Army>
      units: List<Unit>
      due: List<Due>
      last_entry: integer | null -- The number of the entry that `strike` would take back.
  Army: {properties: {side: SideId, name: Text, men: integer, men_gone: integer, broken: boolean}}
  Troops:
    description: A unit as the log knows it.
    properties:
      id: string
      name: Text
      side: SideId
      arm: AiglesArm
      status: AiglesStatus
      drill: a | b
      light: boolean
      traits: List<string>
      full_men: integer
      men: integer
      figures: integer
      formation: AiglesFormation
      cohesion: AiglesCohesion
      fatigue: integer
      nerve: AiglesMoraleResult
      presence: AiglesPresence
      order: AiglesOrderKind
      changing: AiglesFormationChange | null
      dispatch: AiglesOrderKind | null -- The order on its way.
  FormerTroops:
    description: The fields of a unit that an entry changed, as they were before.
    properties:
      {name?: Text, arm?: AiglesArm, status?: AiglesStatus, drill?: a | b, light?: boolean, traits?: List<string>,
      full_men?: integer, men?: integer, figures?: integer, formation?: AiglesFormation, cohesion?: AiglesCohesion,
      fatigue?: integer, nerve?: AiglesMoraleResult, presence?: AiglesPresence, order?: AiglesOrderKind}
  Unit:
    allOf: [Troops]
    properties:
      brigade: Text | null
      full_figures: integer
      arrives: integer
      caught: boolean
      fired: boolean
      fought: boolean
      charging: string | null -- The target of this period's charge.
      can_fire: boolean
      bands: List<AiglesFireBand>
      move: integer
      charge: integer
      formations: List<AiglesFormation>
      untried: boolean -- It has seen no action, so a change to its strength is a change to its full strength.
      may_be_caught: boolean -- It is changing formation, or was in this period.
      in_cover: boolean -- When it was last fired at or struck in this period.
      charges: Map<AiglesImpetus> -- By enemy, how it charged in this period.
      melee:
        description: With the facts of its last blow at each enemy.
        items:
          properties:
            {enemy: string, rounds: integer, attacking: boolean, flank: boolean, higher: boolean, cover: none | light | hard}
  Due:
    properties:
      test: morale | sight | transmit -- A `sight` is a morale test, if the unit saw a friend rout.
      unit: string
      causes?: List<AiglesMoraleCause>
      now: boolean -- Otherwise it waits for phase 6.
  Verb:
    description: An entry's first word. An `overrule` takes that of the entry which it replays.
    enum: [next, enlist, army, set, drop, charge, form, caught, upset, rest, disengage, fire, melee, morale, waive, send,
      transmit, strike, end]
  Outcome: won | lost | tie
  Report:
    description: What an entry did.
    properties:
      type: Verb
      rule: string
      number: integer
      withdraws: integer | null -- The entry that it strikes or overrules.
      entry: string -- Its text.
      turn: integer
      phase: AiglesPeriodPhase
      unit: string | null
      target: string | null
      overruled: boolean
      units: Map<Troops> -- Those that it names or changes, as it left them.
      changes: {items: {properties: {unit: string, was: FormerTroops}}}
      workings: List<Working>
      remarks: List<Remark>
      periods?: number -- For `form`.
      outcome?: Outcome -- For `melee`, as are the next two.
      table_outcome?: Outcome
      questions?: List<Question>
      side?: SideId -- For `army`, as is `name`.
      name?: Text
  Entry: {allOf: [Report], properties: {seq: integer}}
  Working:
    description: One die and its sum. Those of a fire or a blow have a `target`, and the fields from `figures` on.
    properties:
      unit: string
      target: string | null
      die: integer
      first_die: integer
      source: rolled | given | overruled
      modifiers: {items: {properties: {cause: AiglesModifierCause | umpire, value: integer, trait?: string}}}
      total: integer
      result: Result
      table_result: Result
      causes?: List<AiglesMoraleCause>
      round?: integer
      figures?: integer
      table_figures?: integer
      factor?: integer
      divisor?: integer
      percent?: integer
  Result: integer | AiglesMoraleResult | yes | no -- Men lost, the result of a morale test, or whether an order arrives.
  Remark:
    properties:
      code: RemarkCode
      rule: string
      unit: string | null
      paces: integer
      breach: boolean -- The entry goes against this rule.
  RemarkCode:
    enum: [against-order, cannot-charge, caught, changing, compelled, defies, entered, guns-abandoned, guns-moved, halted,
      has-fired, has-fought, has-marker, has-rested, has-tried, in-melee, late-charge, no-reaction, not-caught, obeys,
      off-square, retreats, routs, spent, stops-short, tests-left, too-busy, was-changing]
  Question:
    description: What only the table can tell about a blow of a melee. It is listed even once it is answered.
    properties:
      code: caught | enter-melee
      blow: integer -- From 1.
      riders: integer -- Those who would touch an enemy if all met squarely.
      shares_target: boolean -- The infantry and the cavalry attack the same infantry.
  PreviewQuery:
    description: What an entry would do. The answer is an `UmpirePreview`.
    properties: {cmd: preview, action: string}
  Preview:
    properties:
      faces: List<Report> -- One for each face of the die, or only one if the entry rolls none.
  RulingQuery:
    description: A question about the rules, with its facts as further members. The answer is an `UmpireRuling`.
    properties: {cmd: rule, question: form-time | caught | enter-melee | pass-through}
    additionalProperties: true
  Ruling:
    properties:
      rule: RulingRule
      reason: string -- In English.
      periods?: number -- For `form-time`.
      cohesion?: AiglesCohesion -- For `caught` and `enter-melee`.
      allowed?: boolean -- For `pass-through`, as are the next two.
      mover?: AiglesCohesion
      crossed?: AiglesCohesion
  RulingRule: {enum: [A1.4, A2.2, A2.3, A7.1, A7.2, A7.3, A8, A8.1, A8.2, A9, A9.1, A9.2, A9.3, A9.4, A9.5]}
  GameRefusal: {allOf: [Refusal], properties: {code: RefusalCode | AiglesNotationRefusalCode}}
  RefusalCode:
    enum: [not-on-table, not-an-enemy, no-fire, out-of-range, no-dispatch, bad-formation, already-formed, not-changing,
      not-tired, rosters-full, nothing-to-strike, nothing-to-overrule, limbered]
