title: Playing
routes:
  POST /api/games/{id}/actions:
    summary: Takes an action
    description: The reply has the events after the `seq` that was sent.
    token: needed
    body: ActionRequest
    reply: Frame
  POST /api/games/{id}/query:
    summary: Asks a question, and changes nothing
    description: The umpire adds the `side` as which he asks.
    token: needed
    body: WhyQuery | TakeBackQuery | AnyQuery
    reply: Why | TakeBackPoint | AnyAnswer
  POST /api/games/{id}/suggest:
    summary: Asks what a computer player would do
    token: needed
    body:
      properties:
        player: string
        tasks?: List<GivenTask> -- Those that he must carry out. By default they are those that the seat has delegated.
        only_tasks?: boolean -- He acts for their commands alone, and says `done` when they have nothing more to do.
        reasons?: boolean -- Asks why.
    reply:
      properties:
        action: string
        plan: List<string> -- The actions that it means to take, from `action` on.
        seq: integer -- The step for which it was made.
        reasons?: List<Reason> -- If they were asked for and the game gives any, the most telling first. There is one for `action`.
  POST /api/games/{id}/delegate:
    summary: Hands commands to the computer, or takes them back
    description: Only what is named changes, and nobody else is told.
    token: needed
    body: DelegationChange
    reply: {properties: {delegated: Delegated}}
  POST /api/games/{id}/carry-out:
    summary: Asks what the colonel does now for the delegated commands
    description: It plays nothing. All of the `plan` can be played in order, whatever the dice, and it may be empty.
    token: needed
    body: object
    reply:
      properties:
        plan: List<string>
        commands: List<AnyCommand> -- The same, as data.
        seq: integer -- The step for which it was made.
  POST /api/games/{id}/seat:
    summary: Renames a seat, hands it to the computer or takes it back
    token: needed
    body:
      properties:
        name?: string -- Empty for none.
        player?: string -- A computer player to hand the seat to, or `human` to take it back.
        side?: SideId -- A seat that is still open, to give to the computer in place of the caller's. Its invitation is then void.
        seat?: SeatNumber -- The same by number. A leader or the umpire may also name a taken seat of his side, or make the computer's `open`.
    reply: SeatReply
  POST /api/games/{id}/commands:
    summary: Moves commands to another seat of their side, or to a new one
    description: It is for that side's leader and the umpire.
    token: needed
    body:
      properties:
        commands: List<string>
        seat?: SeatNumber
        player?: string -- In place of `seat`, `open` or a computer player for a new one.
        side?: SideId -- The new seat's, when the umpire asks.
    reply: SeatReply
  POST /api/games/{id}/pause:
    summary: The umpire stops or starts the clocks
    token: needed
    body: {properties: {paused: boolean}}
    reply: TableReply
  POST /api/games/{id}/reissue:
    summary: The umpire gets a new secret for a seat, and voids the old one
    token: needed
    body: {properties: {seat: SeatNumber}}
    reply: Reissued
  POST /api/games/{id}/verdict:
    summary: The umpire ends the battle
    token: needed
    body:
      properties:
        result: string -- The winner's id, or `draw`.
    reply: TableReply
  POST /api/games/{id}/notes:
    summary: Replaces the seat's private notes
    token: needed
    body: {properties: {text: string}}
    reply: {properties: {notes: string}}
  POST /api/games/{id}/notify:
    summary: Has the seat told of its turn on the operator's ntfy service, or no longer
    description: Any other field is refused, since a caller never chooses where the server posts.
    token: needed
    body:
      properties:
        "on?": boolean -- True by default.
        key?: string -- At least 32 random characters. One key gives one topic in every game. Without it the topic is random.
        language?: en | it | fr
    reply:
      properties:
        url: string -- The service's. It ends in a slash.
        topic: string | null
  POST /api/games/{id}/instructions:
    summary: Gives standing instructions, in a game that takes them
    token: needed
    body:
      properties:
        cavalry?: Instruction
        units?: Map<Instruction | null> -- With `merge`, a unit that is given null loses its own instruction.
        merge?: boolean -- Only what is named changes. Otherwise the request replaces the last one.
    reply: {properties: {instructions: Instructions}}
  POST /api/games/{id}/seen:
    summary: Says how far the player has been shown the game
    description: Each number only rises, and only by this route, which also settles a reminder.
    token: needed
    body: {properties: {seq?: integer, chat?: integer, revision?: integer}}
    reply: {properties: {seen: Seen}}
  POST /api/games/{id}/chat:
    summary: Sends a message
    token: needed
    body:
      properties:
        text: string
        spectators?: boolean -- Spectators may read it.
        to?: string -- In a game of teams, `team` keeps it to the caller's side and the umpire. The umpire gives a side's id.
        request_id?: string
    reply: {properties: {message: Message}}
  POST /api/games/{id}/drawings:
    summary: Draws on the map for the caller's team
    description: It comes back as a message with a `drawing`.
    token: needed
    body:
      properties:
        kind: DrawingKind
        points?: List<Pair<number>>
        to?: SideId -- The umpire's drawing is for this side, or else for both.
        request_id?: string
    reply: {properties: {message: Message}}
  POST /api/games/{id}/delete:
    summary: Deletes a game, or the caller's share in it
    token: needed
    body:
      properties:
        other_token?: string -- For a caller who holds both seats.
    reply:
      properties:
        deleted: boolean -- False if the game stays until the others ask too. Before a game of teams starts, the seat is then open again.
schemas:
  SeatReply:
    properties:
      table: Table
      seat?: SeatNumber -- The one that got the commands.
      invitation?: string -- To a seat that has just been opened.
  Reissued:
    properties:
      side: SideId | null
      seat: SeatNumber
      token?: string
      invitation?: string -- In place of `token`, for a seat that is still open.
      public_url?: string -- For the operator, how the link begins. It is the public URL, or else the address on the network, or else empty.
  ActionRequest:
    properties:
      seq: integer -- The caller's, when he chose the action.
      action: string -- One of the game's, or `undo`, `resign`, `ask-take-back`, `accept-take-back` or `decline-take-back`.
      request_id?: string -- Repeating that of an accepted action gets the first reply again, after a restart too. Each seat has its own ids.
      dice?: List<integer> -- Only in a game with `own_dice`, in rule order.
  Frame: {properties: {seq: integer, view: AnyView, events: List<AnyEvent>}}
  WhyQuery:
    description: Whether an action is allowed now. The answer is a `Why`.
    properties: {cmd: why, action: string}
  Why:
    oneOf:
      - properties: {allowed: true}
      - {allOf: [ErrorReply], properties: {allowed: false}}
  TakeBackQuery:
    description: Where a take-back would return to. The answer is a `TakeBackPoint`.
    properties: {cmd: take-back}
  TakeBackPoint:
    properties:
      since: integer | null -- The caller's `seq`, or null if he cannot ask.
  AnyQuery: {description: A question that only one game answers., properties: {cmd: string}}
  AnyAnswer: object -- The answer to such a question.
  AnyCommand: object -- An action, or one part of it, as data.
  Instruction: ask | hold | withdraw -- What cavalry does when it may withdraw. The default is `ask`.
  Instructions:
    properties:
      cavalry: Instruction
      units: Map<Instruction> -- By unit id. These override `cavalry`.
  GivenTask:
    properties:
      command: string -- One of the caller's own.
      task: TaskKind
      objective?: string | null -- It is needed for `take` and `screen`, and `draw-off` has none.
      main_effort?: boolean
  DelegationChange:
    properties:
      tasks?: List<GivenTask> -- Each replaces its command's last.
      take_back?: List<string> -- The ids of commands.
      kept?: List<string> -- Units of delegated commands that the player will move himself.
      released?: List<string> -- Those that he will no longer.
  Delegated:
    properties:
      tasks: List<Task>
      kept: List<string> -- The units of those commands that the player moves himself.
  Reason:
    description: A fact of the position that advice answers, as far as its side could know.
    properties:
      code: ReasonCode
      action: integer -- Which of the advised actions it explains, from 0. It is true once the earlier ones are played.
      piece?: string -- One of the side's own.
      enemy?: string
      objective?: string
      number?: integer -- A chance in percent, or a distance in paces.
      task?: Task
  ReasonCode:
    description: >-
      With `open-to-us` no enemy is on the objective and the piece is within reach of it; `open-to-enemy` is the reverse, and
      with `guards` it would be so but for the piece. An `exit` scores. With `enemy-holds` the target is on an objective.
      `good-odds`, `poor-odds` and `odds-after-move` give the chance of winning a melee, `fire-odds` that of hitting, and
      `would-suffer` and `draws-fire` that of being hit. `cavalry`, `in-range` and `in-column` give the enemy's distance, and
      `clear-road` one within which there is none. With `owed` the piece's order leaves it no choice. With `held-back` a
      leader's order keeps his troops from their objective, and with `driven-on` it sends them at the enemy. `judgement` claims
      only that the computer prefers this.
    enum: [open-to-us, open-to-enemy, guards, exit, cavalry, flank, poor-odds, too-hurt, good-odds, weak-enemy, enemy-holds,
      odds-after-move, fire-odds, would-suffer, draws-fire, out-of-command, left-out-of-command, held-back, driven-on, charged,
      in-column, disorder, in-range, task, tired, clear-road, owed, judgement]
  Seen:
    description: How far a player has been shown the game, its messages and its table.
    properties: {seq: integer, chat: integer, revision: integer}
  Message:
    properties:
      number: integer -- From 1. A reader's numbers do not count the private messages of a side that is not his.
      side: SideId | null -- Null for the umpire.
      text: string -- It is empty for a drawing.
      time: Time
      spectators: boolean
      seat?: SeatNumber -- Its sender's, in a game of teams.
      to?: SideId | null -- Likewise, the only side that may read it.
      drawing?: Drawing
  DrawingKind: ping | arrow | clear -- A ping has one point and an arrow two. `clear` has none, and rubs out its sender's drawings.
  Drawing:
    properties:
      kind: DrawingKind
      points: List<Pair<number>> -- In the units in which the client draws the map.
      turn: integer -- In which it was drawn.
  Needs:
    description: The next roll that an action wants from players who roll their own dice.
    properties:
      count: integer
      sides: integer
      purpose: string
      side: SideId | null -- Whose roll it is.
      piece: string | null -- For which piece.
      target: string | null -- Against which.
      goal: at-least | at-most | each-at-least | null -- How the dice, with `modifier`, must stand to `score`.
      score: integer | null
      modifier: integer
  Bound:
    description: An action that has been answered about its dice. It must be sent again, with these dice first.
    properties:
      action: string
      dice: List<integer> -- Those of the rolls that are complete.
      needs: Needs | null
  ErrorReply:
    properties:
      error: string -- What is wrong, in English.
      code?: ErrorCode | ProblemCode -- For an error that a player may meet.
      refusal?: AnyRefusal -- For an action that the rules forbid.
      needs?: Needs
      bound?: Bound | null
      args?: object -- For a problem in a file, as are `line` and `column`.
      line?: integer
      column?: integer
  ErrorCode:
    description: >-
      With status 400 comes `newer-file`; with 403 come `wrong-token`, `invitation-used`, `advice-not-allowed`, `commander-only`,
      `umpire-only`, `umpire-has-no-side`, `not-a-member` and `wrong-code`; with 404, `no-club` and `no-ntfy`; with 409, `bound`,
      `resign-first`, `not-yours-alone`, `seat-taken`, `side-empty`, `out-of-time`, `forfeited`, `name-taken`, `challenge-stands` and
      `result-stands`; with 413 or 429, `no-room`, `busy`, `chat-too-fast`, `chat-full`, `too-many-joins`, `too-many-listed` and
      `too-many-published`; and with 500, `damaged`.
    enum: [wrong-token, invitation-used, advice-not-allowed, bound, resign-first, no-room, busy, chat-too-fast, chat-full,
      damaged, not-yours-alone, newer-file, commander-only, umpire-only, umpire-has-no-side, not-a-member, wrong-code, no-club,
      no-ntfy, seat-taken, side-empty, out-of-time, forfeited, name-taken, challenge-stands, result-stands, too-many-joins,
      too-many-listed, too-many-published]
  Refusal:
    properties:
      rule: string -- The rule's number. It may be empty.
      code: string
      args: Map<string> -- A piece or a side is given by its English name, and the same key with `_id` holds its id.
  AnyRefusal: Refusal -- Why an action is not allowed.
  MatchRefusal: {allOf: [Refusal], properties: {code: MatchRefusalCode}}
  MatchRefusalCode:
    description: The refusals that any game can give.
    enum: [nothing-to-undo, game-over, not-your-go, take-back-pending, take-back-declined, nothing-to-take-back,
      no-take-back, record-full, seat-sealed, team-mates-go, team-mates-piece, commander-only, team-mate-relies]
provides: {AnyRefusal: [MatchRefusal]}
