title: Starting a game
routes:
  GET /api/openapi.json:
    summary: This description, as OpenAPI 3.1
    reply: object
  GET /api/scenarios:
    summary: The built-in scenarios
    reply:
      properties:
        scenarios: List<Listing>
        club?: boolean -- The server has its club page on.
  GET /api/reach:
    summary: Where other people reach this server, for the links that are given to them
    description: All but a public URL is told only to a caller at the server's own computer, and never through a proxy.
    reply: Reach
  POST /api/games:
    summary: Starts a game, or opens a saved game or a finished one's record
    description: A saved game has a token for each person's seat, and a bare record one for each side.
    body: NewGame | ImportedGame
    reply: Created
  POST /api/games/{id}/invitation:
    summary: The seats that an invitation opens, without using it
    body: {properties: {invitation: string}}
    reply: {properties: {seats: List<SeatNumber>}}
  POST /api/games/{id}/join:
    summary: Takes an open seat
    body:
      properties:
        invitation: string -- A seat's own is good once. The shared one of a game of teams is good for every open seat but the umpire's.
        seat?: SeatNumber -- The one to take, with a shared invitation.
        name?: string | null
        contribution?: Digest | null
        request_id?: string -- A repeat gets the same token, if this has 32 bytes or more. Make it random, since the game's creator knows the invitation.
    reply: {properties: {side: SideId | null, seat: SeatNumber, token: string, table: Table}}
  POST /api/games/{id}/ready:
    summary: Says that this player is ready, in a game that waits
    token: needed
    body:
      properties:
        contribution?: Digest | null -- Only a commander's is used.
        start?: boolean -- In a game of teams, a side's leader or the umpire starts it without those who have yet to come.
    reply: TableReply
  POST /api/games/{id}/branch:
    summary: Starts a new game from a step of a finished one, with fresh dice
    token: optional
    body: {allOf: [Seating], properties: {seq: integer}}
    reply: Created
  POST /api/games/{id}/rematch:
    summary: Offers, accepts or declines a rematch of a finished game
    token: needed
    body:
      properties:
        swap?: boolean -- The players change sides. True by default, unless the sides have different numbers of seats.
        wait?: boolean -- True by default.
        decline?: boolean
    reply:
      properties:
        id?: string -- The new game's, unless the caller declines.
        side?: SideId | null -- The caller's in the new game, likewise.
        seat?: SeatNumber
        table: Table -- The new game's, or this one's if the caller declines.
schemas:
  Text: Map<string> -- Words by language code. It is empty when the scenario gives none.
  SideId: string -- The id that the scenario gives to a side.
  SeatNumber: integer -- A seat's place in its game, from 0. With two seats it is its side's, and otherwise its place in the request.
  Time: integer -- Seconds since 1970.
  Digest: {type: string, pattern: "^[0-9a-fA-F]{64}$", description: "32 bytes, as hexadecimal digits."}
  Listing:
    properties:
      id: string
      players: List<string> -- The computer players, weakest first.
      scenario: AnyScenario
  Reach: Reachable | OnLoopback | Unreached
  Reachable:
    properties:
      type: public | network -- The server's `--public-url`, or else the computer's address on its network at this moment.
      url: string -- It ends in a slash.
  OnLoopback:
    description: The server lets no other computer in.
    properties:
      type: loopback
      command: string -- It starts the server for the network, with the same port and games.
      service: boolean -- The server is a service of systemd, so the command opens its unit in an editor and then restarts it.
      webhook: boolean -- The command leaves out the server's `--webhook`, which is a secret.
  Unreached:
    properties:
      type: no-network | untold -- The computer is on no network; or the host does not know, or will not tell this caller.
  Seating:
    properties:
      players?: List<string> -- Two, first side first. Each is `human`, who gets a token, `open`, which gets an invitation, or a computer player.
      names?: List<string | null> -- In the order of `players`.
      seats?: List<WantedSeat> -- In place of `players` and `names`. Up to six for each side, and one umpire.
      clock?: WantedClock | null
      own_dice?: boolean -- People roll their own dice. It is for a game with two seats.
      advice?: boolean -- Two people may ask the computer for hints. True by default.
      wait?: boolean -- The game waits for its players, and takes their contributions to the dice.
  WantedSeat:
    properties:
      side?: SideId
      umpire?: boolean -- In place of `side`.
      player: string -- As in `players`. The umpire is `human` or `open`.
      name?: string | null
      commands?: List<string> -- The ids of its part of the side. Each side has one seat with none, its commander's, which has all the rest.
  WantedClock:
    description: The time that each seat has for a period or a go. It has one of `minutes` and `days`.
    properties:
      minutes?: number -- From 0.05 to 1,440.
      days?: number -- From 0.1 to 60.
      timeout?: Timeout
  Timeout: computer | forfeit -- When time runs out, the computer plays the rest of that go, which is the default; or the seat is lost.
  NewGame:
    allOf: [Seating]
    properties:
      scenario: string -- A built-in name or a kept scenario's id, never a path.
      options?: object -- These override the scenario's.
  ImportedGame: {properties: {record: GameRecord | GameFile}}
  Created:
    properties:
      id: string
      sides: List<SideId>
      tokens: Map<string> -- The commanders', by side id.
      invitations: Map<string> -- The same.
      seats: List<CreatedSeat> -- In the order in which they were asked for.
      invitation?: string -- In a game of teams, the one with which people pick an open seat.
      table: Table
  CreatedSeat:
    properties:
      seat: SeatNumber
      side: SideId | null
      umpire: boolean
      player: string
      commands: List<string>
      token?: string
      invitation?: string
  TableReply: {properties: {table: Table}}
  Table:
    description: What everybody may know of a game apart from its play. No change to it moves `seq`.
    properties:
      revision: integer -- It rises at each change.
      started: boolean -- False while the game waits.
      seats: Map<TableSeat> -- The commanders', by side id.
      team_seats?: List<TeamSeat> -- Every seat, in a game of teams, which is one with more than two.
      clock?: TimeLimit
      dice: DiceCommitment | null -- Null for an imported record that has no seed.
      rematch: Rematch | null
      advice: boolean -- Two people may ask the computer for hints.
      imported: boolean -- The game came from a record.
      branched: boolean -- The game came from a step of another.
      restored: Time | null -- When the game last came back from a backup.
  TableSeat:
    properties:
      player: string -- It is `human`, `open` or a computer player.
      name: string | null
      ready: boolean
      person: boolean -- Somebody holds its token, even while the computer plays for him.
      minded: boolean -- He has at some time handed it to the computer.
      advised: integer -- How often it has asked the computer's advice.
      overruns: integer -- How often the computer failed or ran out of time here, so that the lieutenant moved.
      timeouts?: integer -- In a game with a clock, how often its time has run out.
      forfeited?: boolean -- Likewise, whether it has been lost for that.
  TeamSeat:
    allOf: [TableSeat]
    properties:
      seat: SeatNumber
      side: SideId | null -- Null for the umpire.
      commander: boolean
      leads: boolean -- It resigns, answers for take-backs and moves commands. It is the commander's, or the first person's if he is none.
  TimeLimit:
    properties:
      seconds: integer -- For each period or go.
      timeout: Timeout
      paused: boolean
  DiceCommitment:
    properties:
      commitment: Digest -- The hash of the server's seed.
      contributions: Map<Digest | null> -- By side id.
  Rematch:
    properties:
      id: string
      by: SideId | null -- Who offered it, or who declined it. Null for the umpire.
      seat?: SeatNumber -- The same, in a game of teams.
      state: offered | accepted | declined
      sides: Map<SideId> -- Each player's side there, by his side here.
