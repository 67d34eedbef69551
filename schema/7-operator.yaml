title: The operator
routes:
  POST /api/operator:
    summary: Carries out one of the operator's commands on a running server
    description: The command line uses this route. Its token is the one that the server leaves in its data folder.
    token: needed
    body:
      properties:
        cmd: games | scenarios | lab-runs | delete-game | delete-chat | delete-scenario | delete-lab-run | reissue
        id?: string -- What to delete, or the game of a `reissue`.
        side?: SideId -- The seat to reissue.
    reply:
      anyOf:
        - properties: {games: List<GameListing>}
        - properties: {scenarios: {items: {properties: {id: string, client: string, bytes: integer, changed: Time}}}}
        - properties:
            runs: {items: {properties: {id: string, client: string, bytes: integer, created: Time, state: string}}}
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
      turn: integer
      result: string | null
      over: boolean
      entries: integer
      messages: integer
      bytes: integer
      created: Time
      changed: Time
  Reissued:
    properties:
      side: SideId
      token?: string
      invitation?: string -- In place of `token`, for a seat that is still open.
      public_url: string -- How the link begins. It is the public URL, or else the address on the network, or else empty.
