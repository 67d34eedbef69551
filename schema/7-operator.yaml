title: The operator
routes:
  POST /api/operator:
    summary: Carries out one of the operator's commands on a running server
    description: The command line uses this route. Its token is the one that the server leaves in its data folder.
    token: needed
    body:
      properties:
        cmd: games | scenarios | lab-runs | members | delete-game | delete-chat | delete-scenario | delete-lab-run | delete-member | delete-listing | reissue
        id?: string -- What to delete, or the game of a `reissue`.
        side?: SideId -- The seat to reissue is this side's commander's.
        seat?: SeatNumber -- In place of `side`.
    reply:
      anyOf:
        - properties: {games: List<GameListing>}
        - properties: {scenarios: {items: {properties: {id: string, client: string, bytes: integer, changed: Time}}}}
        - properties:
            runs: {items: {properties: {id: string, client: string, bytes: integer, created: Time, state: string}}}
        - properties: {members: {items: {properties: {id: string, name: string, client: string, created: Time}}}}
        - Reissued
        - Empty
schemas:
  GameListing:
    properties:
      id: string
      client: string -- Who made it.
      damaged: boolean -- If so, the other fields may be empty.
      rules: string
      name: string -- The battle's.
      sides: List<SideId>
      players: List<string>
      names: List<string>
      team_seats?: List<TeamSeat>
      turn: integer
      result: string | null
      over: boolean
      entries: integer
      messages: integer
      bytes: integer
      created: Time
      changed: Time
