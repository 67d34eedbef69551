title: Shared rules
description: What both games say of commands, contingents, objectives, events and deployment.
schemas:
  Edge: north | east | south | west
  Grade: marginal | clear | decisive
  Sky: clear | rain | storm | fog | dusk | night
  Terms:
    description: A scenario's shared rules. Until the game is over, it lacks what is secret from its viewer.
    properties:
      pieces: integer -- How many units, leaders and officers the scenario has here.
      armies: Pair<ArmyTerms>
      contingents: List<Contingent>
      contingent_of: Map<string> -- By the id of each piece or command that has one.
      commands: List<CommandTerms>
      objectives: List<ObjectiveTerms> -- In the order of the scenario's own.
      events: List<EventTerms>
      zones: List<ZoneTerms> -- In the order of the scenario's own.
      plan: List<PlannedTask> -- The opening plans. Until the game is over, only its viewer's own side's.
      victory:
        description: The leads from which a victory is clear and decisive.
        properties: {clear: integer, decisive: integer}
      outcome: Outcome | null
  ArmyTerms:
    properties:
      side: SideId
      edges: List<Edge> -- Those by which its units may leave.
      quits_at: integer -- A percentage of its units. It is 0 if the army never quits.
  Contingent:
    properties: {id: string, side: SideId, name: Text, colour: string, flag: List<string>, stripes: vertical | horizontal}
  CommandTerms:
    properties:
      id: string -- Its leader's, its brigade's, or its only unit's.
      side: SideId
      units: List<string>
      spent_at: integer -- A percentage of wear. It is 0 if the command is never spent.
  ObjectiveTerms:
    properties:
      id: string
      scores: end | turn | exit
      side: SideId | null -- The only one that scores for it.
      ends_battle: boolean
  EventTerms:
    properties:
      id: string
      when:
        properties: {turn: integer, until?: integer, taken?: string, by?: SideId, spent?: string, after?: string, die?: integer}
      arrive: List<string> -- The ids of pieces.
      recall: List<string> -- The ids of commands.
      numbers: object | null -- As in the scenario's file.
      sky: Sky | null
      lasts: integer -- It is 0 for ever.
      message: Text
      known_to: SideId | null
  ZoneTerms:
    properties:
      side: SideId
      pieces: List<string> -- Those that may deploy in it.
  TaskKind: take | hold | screen | reserve | draw-off
  Task:
    description: What a command is there to do. Only computer players heed it.
    properties:
      command: string
      task: TaskKind
      objective: string | null
      main_effort: boolean
  PlannedTask:
    allOf: [Task]
    properties:
      side: SideId
      from: integer -- Its first turn.
      until: integer -- Its last turn. It is 0 if it lasts for as long as it makes sense.
  Outcome:
    description: What really happened.
    properties:
      winner: string -- A side's id, or `draw`.
      grade: Grade | null
      text: Text
      losses: Map<integer> -- Men, by side id, where they are known.
      men: Map<integer>
  BattleProgress:
    description: How the shared rules stand.
    properties:
      pieces: integer -- How many this viewer knows of. If the scenario's `terms` have fewer, fetch it again.
      commands: List<CommandProgress>
      armies: Pair<ArmyProgress>
      happened: Map<integer> -- The turn, by the id of each event that has happened.
      in_force: List<string> -- The events whose numbers or sky apply now.
      sky: Sky
      ended_by: string | null -- The objective that ended the battle.
      grade: Grade | null -- Of the victory, once a side has won by the rules.
  CommandProgress:
    properties:
      id: string
      wear: integer -- A percentage.
      standing: fighting | spent | recalled
  ArmyProgress:
    properties:
      side: SideId
      spent: integer -- The percentage of its units that is in spent commands.
      quit: boolean
      lost: integer -- Units or men, as its game counts them.
      of: integer -- What it had to lose.
      saved: integer -- Units that have left the field.
      earned: integer -- Its points from exits, and from objectives that score each turn.
  SharedEvent:
    description: The events of the shared rules.
    allOf: [BaseEvent]
    byType:
      event-roll: {properties: {event: string, needed: integer, success: boolean}}
      event: {properties: {event: string}}
      event-passed: {description: Its numbers and its sky have gone back., properties: {event: string}}
      spent: {properties: {command: string, side: SideId}}
      recalled: {properties: {command: string, side: SideId}}
      scored: {properties: {objective: string, side: SideId, points: integer}}
      quit: {properties: {side: SideId}}
      decided: {description: An objective has ended the battle., properties: {objective: string, side: SideId}}
provides: {AnyEvent: [SharedEvent]}
