title: The club
description: >-
  These routes answer with the error `no-club` unless the operator has turned the club page on. Their token is a member's
  key, and the token of a seat or a scenario goes in the body.
routes:
  GET /api/club:
    summary: The club page
    token: optional
    reply: ClubPage
  POST /api/club/members:
    summary: Joins the club, or renames a member
    description: A newcomer's token becomes his key, and must be at least 32 random characters. With none the server makes one.
    token: optional
    body: {properties: {name: string, code?: string}}
    reply: {properties: {member: Member, key: string}}
  POST /api/club/leave:
    summary: Leaves the club
    token: needed
    body: object
    reply: Empty
  POST /api/club/challenges/{id}:
    summary: Offers the open seats of a game to the members
    token: needed
    body:
      properties:
        token: string -- That of the caller's seat.
        invitation: string
        note?: string
    reply: ClubGameState
  GET /api/club/games/{id}:
    summary: Who has agreed to show a game on the club page
    reply: ClubGameState
  POST /api/club/games/{id}:
    summary: Agrees to show a game on the club page, or takes that back
    description: The first to agree must be a member. A guest may then agree with no key.
    token: optional
    body:
      properties:
        token: string -- That of the caller's seat.
        shown?: boolean -- True by default.
    reply: ClubGameState
  POST /api/club/scenarios/{id}:
    summary: Publishes a kept scenario on the club page, or withdraws it
    token: needed
    body:
      properties:
        token?: string -- The scenario's. A member who withdraws his own needs none.
        published?: boolean -- True by default.
    reply: Empty
schemas:
  Member: {properties: {id: string, name: string}}
  ClubPage:
    properties:
      needs_code: boolean
      member: Member | null -- The caller.
      lists: ClubLists | null -- Null for a stranger, where there is a code.
  ClubLists:
    description: Each list has the newest or the best first.
    properties:
      challenges: List<Challenge>
      games: List<ClubGame>
      scenarios: List<PublishedScenario>
      results: List<ClubResult> -- The latest 50.
      ladder: List<LadderRow>
  ClubBattle: {properties: {rules: string, name: Text, sides: {items: {properties: {id: SideId, name: Text}}}}}
  ClubPlayer: {properties: {side: SideId, name: string | null, computer: string | null}}
  ClubGame:
    properties:
      id: string
      battle: ClubBattle
      players: List<ClubPlayer>
      turn: integer
      clock: TimeLimit | null
      changed: Time
  Challenge:
    allOf: [ClubGame]
    properties:
      member: string -- The id of whoever offers it.
      note: string
      free: List<SideId> -- One for each open seat.
      invitation: string | null -- It is given only to members.
  ClubResult:
    properties:
      id: string -- The game's.
      ended: Time
      battle: ClubBattle
      players: List<ClubPlayer>
      result: string -- The winner's id, or `draw`.
      score: Map<integer> -- By side id.
  PublishedScenario: {properties: {id: string, member: string, by: string, published: Time, rules: string, name: Text}}
  LadderRow:
    properties:
      member: string
      name: string
      rating: integer
      won: integer -- Pairs of games, as are `drawn` and `lost`.
      drawn: integer
      lost: integer
      unpaired: integer -- Games that await their return.
  ClubGameState:
    properties:
      agreed: List<SeatNumber>
      shown: boolean -- Every person in it has agreed.
      binding: boolean -- It is a challenge or the rematch of one, so it cannot be hidden once it has been taken up.
      challenge: boolean -- It is among the open challenges.
