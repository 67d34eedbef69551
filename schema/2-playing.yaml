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
    reply: TableReply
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
        deleted: boolean -- False if the game stays until the other player asks too.
schemas:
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
      number: integer -- From 1.
      side: SideId
      text: string
      time: Time
      spectators: boolean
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
      With status 400 comes `newer-file`; with 403 come `wrong-token`, `invitation-used` and `advice-not-allowed`; with 409, `bound`,
      `resign-first` and `not-yours-alone`; with 413 or 429, `no-room`, `busy`, `chat-too-fast` and `chat-full`; and with 500, `damaged`.
    enum: [wrong-token, invitation-used, advice-not-allowed, bound, resign-first, no-room, busy, chat-too-fast, chat-full,
      damaged, not-yours-alone, newer-file]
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
      no-take-back, record-full]
provides: {AnyRefusal: [MatchRefusal]}
