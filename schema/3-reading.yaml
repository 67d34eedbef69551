title: Reading
description: Each route gives what the caller's side may know. The umpire gets what either side may, and a caller with no token is a spectator.
routes:
  GET /api/games/{id}:
    summary: The game as it stands
    token: optional
    query:
      brief?: integer -- With 1, `about` replaces `scenario`.
    reply: WholeGame | BriefGame
  GET /api/games/{id}/events:
    summary: What has happened
    token: optional
    query:
      since?: integer -- Only the events after this `seq`. Without it they are all given, with the opening's, whose `seq` is 0.
    reply: {properties: {seq: integer, events: List<AnyEvent>}}
  GET /api/games/{id}/timeline:
    summary: The steps of the game
    token: optional
    reply: {properties: {steps: List<TimelineStep>}}
  GET /api/games/{id}/view:
    summary: The view at one step
    token: optional
    query: {seq: integer}
    reply: {properties: {seq: integer, view: AnyView}}
  GET /api/games/{id}/record:
    summary: The record, once the game is over
    token: optional
    reply: GameRecord
  GET /api/games/{id}/export:
    summary: The record or, until the game is over, the caller's account of it
    token: optional
    reply: GameRecord | UnfinishedRecord
  POST /api/games/{id}/save:
    summary: The game as a file, for `POST /api/games` on any host
    description: >-
      The caller must hold the seat of every person in it. Anybody else gets the bare record once the game is over, and
      until then the error `not-yours-alone`.
    token: optional
    body:
      properties:
        other_token?: string -- The other seat's, in a game at one screen.
    reply: GameFile | GameRecord
  GET /api/games/{id}/review:
    summary: The computer's opinion of the caller's play, once the game is over
    token: needed
    reply: Review
  GET /api/games/{id}/plans:
    summary: The computer's plans at one step, once the game is over
    description: They are worked out again from what each side knew then. A side that no computer with a plan has played is left out.
    token: optional
    query: {seq: integer}
    reply: {properties: {seq: integer, plans: List<SidePlan>}}
  GET /api/games/{id}/chat:
    summary: Up to 500 messages
    token: optional
    query:
      since?: integer -- Only those after this number.
    reply:
      properties:
        chat: List<Message>
        more?: boolean -- True if others follow.
  GET /api/games/{id}/live:
    summary: A WebSocket that follows the game
    description: The client sends a `SocketRequest`, and after it only the text `ping`. The server sends frames.
    socket: SocketFrame
  POST /api/summaries:
    summary: How several games stand, without loading them
    body:
      properties:
        games: {items: {properties: {id: string, token?: string}}}
    reply:
      properties:
        games: List<Summary | MissingSummary> -- In the order asked.
  GET /api/browser:
    summary: What the server keeps for this browser
    description: The reply renews the cookie `vedette-browser`, by which it is found.
    reply: BrowserBackup
  POST /api/browser:
    summary: Changes what the server keeps for this browser
    body:
      properties:
        set: object -- Members to put in, or null to remove one.
    reply: BrowserBackup
schemas:
  SeatState:
    description: What the server keeps for one seat, whichever device it plays from. All are null for a spectator.
    properties:
      seen: Seen | null
      instructions: Instructions | null
      delegated: Delegated | null
      bound: Bound | null
      notes: string | null
      topic: string | null -- On the ntfy service, if the seat is told there.
  GameState:
    allOf: [SeatState]
    properties:
      seq: integer
      view: AnyView
      rules: string
      name: string | null -- The id of the built-in scenario.
      side: SideId | null -- The token's. Null for the umpire too.
      seat: SeatNumber | null -- The token's.
      players: Map<string> -- The commanders', by side id.
      clocks: List<SeatClock> -- It is empty in a game with none.
      ntfy: string | null -- The address of the service that the operator has named.
      club?: boolean -- The server has its club page on.
      own_dice: boolean
      table: Table
      computers: List<string> -- The computer players that can take a seat.
      restores: List<Restore> -- Oldest first.
  SeatClock:
    properties:
      seat: SeatNumber
      side: SideId
      left: integer -- Milliseconds of this period or go, as the reply was made.
      running: boolean
      out: boolean -- Its time has run out, so the computer plays the rest of this go.
  WholeGame: {allOf: [GameState], properties: {scenario: AnyScenario}}
  BriefGame: {allOf: [GameState], properties: {about: About}}
  Restore:
    description: The game came back from a backup, in which it stood at this viewer's `seq`.
    properties: {time: Time, seq: integer}
  About:
    properties:
      name: Text
      date: Text
      briefing: Text
      history: Text
      estimates: Text
      sources: {items: {properties: {title: string, url: string}}}
      starts_at: integer | null -- Minutes after midnight.
      minutes_per_turn: integer
      sides: Pair<SideLabel>
  SideLabel:
    properties:
      id: SideId
      name: Text
      briefing: Text
      flag: List<string> -- The colours of its stripes, as `#rrggbb`. It may be empty.
      stripes: vertical | horizontal
  BaseScenario:
    properties:
      rules: string -- The game.
      about: About
      turns: integer
      options: object -- The values in force.
      terms?: Terms -- In a game that has the shared rules.
  AnyScenario: BaseScenario -- What a client needs to draw the battle.
  Status:
    properties:
      turn: integer
      to_act: List<SideId>
      score: Map<integer> -- By side id.
      result: string | null -- The winner's id, or `draw`.
  BaseView:
    allOf: [Status]
    properties:
      phase: string
      actions: List<string> -- Those that are offered to this viewer now.
      resigned: SideId | null
      can_undo: boolean
      can_take_back: boolean -- This viewer may ask for a take-back now.
      take_back: TakeBack | null
      battle?: BattleProgress -- In a game that has the shared rules.
      verdict?: true -- The umpire gave the result, or both sides forfeited at once.
      team?: TeamView -- In the present view of a game of teams.
  TeamView:
    properties:
      waiting: List<SeatNumber> -- Those that are to act.
      sealed: List<SeatNumber> -- Those that have finished, while team-mates have not.
      owners: Map<SeatNumber> -- By the id of each piece that the viewer knows of.
  AnyView: BaseView -- A position, as one viewer may know it.
  TakeBack:
    properties:
      side: SideId -- Who asks for it.
      since: integer -- The viewer's `seq` to which play would return.
  BaseEvent:
    properties:
      type: string
      rule: string -- The rule's number. It may be empty.
      seq: integer
      dice?: List<integer>
      luck?: List<Luck> -- For each side that could inflict losses with this roll.
  Luck:
    description: What the odds promised, and what came of it.
    properties: {side: SideId, expected: number, actual: number}
  AnyEvent: BaseEvent -- Something that has happened, as one viewer may know it.
  MatchEvent:
    description: The events that any game can have.
    allOf: [BaseEvent]
    properties: {side: SideId | null}
    byType:
      undo:
        properties:
          undone: integer -- The `seq` whose events are withdrawn.
      resign: {}
      verdict: {description: "Its `side` is the winner, or null for a draw."}
      ask-take-back: {}
      decline-take-back: {}
      accept-take-back: {description: An `undo` comes with it for each `seq` that is withdrawn.}
  TimelineStep: {properties: {seq: integer, turn: integer, side: SideId | null, score: Map<integer>}}
  GameRecord:
    description: A whole game, from which everything else about it is derived.
    properties:
      format: integer -- It is 1; 2 if there is a `restore` entry; or 3 if there are `teams` or a `verdict`.
      rules: string
      rules_version: integer
      name: string -- The scenario's.
      scenario: string -- The whole text of its file.
      options: object -- Those that overrode the file's.
      tables?: object -- Every number and switch in force, in a game that has tables.
      key: Digest -- The dice key.
      seed?: Digest -- Where the key came from. It comes with `commitment` and `contributions`, or none does.
      commitment?: Digest
      contributions?: List<Digest | null> -- Two, first side first.
      teams?: List<RecordedSeat> -- As they were at the start.
      opening: RecordedDice -- What setting up rolled.
      entries: List<RecordEntry>
      result: string | null
      hash: Digest -- Of the state to which the entries lead.
      tempers?: List<string | null> -- In one of the lab's games, those of its two computer players.
  RecordedSeat: {properties: {side?: SideId, commands?: List<string>, commander?: boolean, umpire?: true}}
  RecordedDice:
    properties:
      dice?: List<integer>
      sides?: List<integer> -- One for each die, unless all have six.
      source?: key | given -- Dice are `given` if people rolled them, or a branch or a saved game took them over.
  RecordEntry:
    allOf: [RecordedDice]
    properties:
      action: string
      side?: SideId -- Every entry has one but a `restore` and a `verdict`.
      seat?: SeatNumber -- In a game of teams, the one that acted, or that an `assign` gave its `commands` to.
      commands?: List<string>
      winner?: SideId | null -- Of a `verdict`.
      epoch?: integer -- The time of a `restore`, in milliseconds since 1970.
  GameFile:
    description: >-
      The fields of a `GameRecord`, and `saved`. Until the game is over there is no key or seed, and all its dice are
      `given`.
    properties:
      format: integer
      rules: string
      rules_version: integer
      name: string
      scenario: string
      options: object
      tables?: object
      key?: Digest
      seed?: Digest
      commitment?: Digest
      contributions?: List<Digest | null>
      teams?: List<RecordedSeat>
      opening: RecordedDice
      entries: List<RecordEntry>
      result: string | null
      hash: Digest
      saved: SavedSetup
  SavedSetup:
    properties:
      version: integer -- It is 1.
      built_in: string | null -- The scenario's id, if it is a built-in one.
      own_dice: boolean
      advice: boolean
      branched: boolean
      imported: boolean
      seats: List<SavedSeat> -- In the order of their numbers.
  SavedSeat:
    properties:
      player: string -- It is `human` or a computer player.
      name: string
      minded: boolean -- It is a person's, who has at some time handed it to the computer.
      advised: integer
      overruns: integer
      seen: integer -- The last `seq` that its player was shown.
      notes?: string
      instructions?: Instructions
      delegated?: Delegated
      temper?: string -- In 16 hexadecimal digits. It settles the computer's choice among plans that are about as good.
      bound?: {properties: {action: string, dice: List<integer>}}
  UnfinishedRecord:
    properties: {format: integer, unfinished: true, scenario: AnyScenario, side: SideId | null, events: List<AnyEvent>}
  Review:
    properties:
      side: SideId
      chances: List<number> -- Its chance of winning at each step of its timeline.
      lapses: List<Lapse> -- Up to three.
      complete: boolean -- False if time ran out.
  Lapse:
    properties:
      seq: integer
      turn: integer
      cost: number -- The chance of winning that it lost.
      played: List<string>
      better: List<string>
      played_commands?: List<AnyCommand> -- The same as `played`, as data.
      better_commands?: List<AnyCommand>
      reason: Reason -- Why `better` is better.
  SidePlan:
    properties:
      side: SideId
      tasks: List<Task> -- It is empty at the last step.
  Summary:
    allOf: [Status]
    properties:
      id: string
      rules: string
      name: string | null
      about: About
      side: SideId | null
      seat: SeatNumber | null
      waiting?: List<SeatNumber> -- In a game of teams, those that are to act.
      table: Table
      seq: integer
      seen: Seen | null
      take_back: SideId | null -- Who asks for one.
      your_turn: boolean -- The token's holder must act, or answer that request.
      changed: Time -- The last change that everybody could see, chat apart.
      unread: integer -- How many messages the other seats have written after `seen.chat`.
  MissingSummary: {allOf: [ErrorReply], properties: {id: string, status: integer}}
  BrowserBackup: {properties: {kept: object}}
  SocketRequest:
    description: The client's first frame.
    properties:
      token?: string
      since?: integer -- The last `seq` that it has.
      table?: boolean -- Asks for the table, at once and at each change.
      chat?: integer -- Asks for the messages after this number, then for each new one.
      clocks?: boolean -- Asks for the clocks, if there are any, at once and whenever one starts or stops.
      seat?: boolean -- Asks for the seat's state, at once and at each change.
  SocketFrame:
    description: A `Frame` comes at once, and again whenever this viewer's `seq` moves. An error closes the socket with code 1008.
    oneOf:
      - Frame
      - TableReply
      - properties: {chat: List<Message>}
      - properties: {seat: SeatState}
      - properties: {clocks: List<SeatClock>}
      - properties: {pong: true}
      - {allOf: [ErrorReply], properties: {status: integer}}
provides: {AnyEvent: [MatchEvent]}
