title: The workshop
description: The routes under `/api/workshop` keep nothing. A kept scenario is changed with its own token.
routes:
  GET /api/workshop/defaults:
    summary: Every default of each game, in a document's shape
    reply: Map<Document> -- By game. Each has `options`, and the game's own numbers.
  POST /api/workshop/read:
    summary: Turns a scenario into a document
    body: ScenarioSource
    reply: ParsedFile
  POST /api/workshop/check:
    summary: Checks a scenario
    body: ScenarioSource
    reply: Checked
  POST /api/workshop/import-units:
    summary: Merges an order of battle from a sheet into a document
    body: Upload
    reply: Imported
  POST /api/workshop/import-map:
    summary: Merges a Tiled map into a document
    body:
      allOf: [Upload]
      properties:
        tilesets?: Map<string> -- Its separate tilesets and templates, in base64 by file name.
    reply: Imported
  POST /api/workshop/export-units:
    summary: A document's order of battle as a sheet
    body: {properties: {document: Document}}
    reply: {properties: {csv: string}}
  POST /api/scenarios:
    summary: Keeps a new scenario
    body: ScenarioToKeep
    reply:
      properties:
        id: string
        token: string
        revision: integer -- It is 1.
  GET /api/scenarios/{id}:
    summary: A kept scenario, or a built-in one by its name
    query:
      brief?: integer -- With 1, only `id`, `players` and `scenario`.
    reply: StoredScenario | BriefScenario
  POST /api/scenarios/{id}:
    summary: Saves a kept scenario
    description: If another save came first, the status is 409 and nothing changes.
    token: needed
    body:
      allOf: [ScenarioToKeep]
      properties:
        revision: integer -- The one that it was made from.
    reply: {properties: {revision: integer}}
  GET /api/scenarios/{id}/tracing:
    summary: A kept scenario's tracing
    token: needed
    reply: {properties: {tracing: object | null}}
  POST /api/scenarios/{id}/delete:
    summary: Deletes a kept scenario
    token: needed
    reply: Empty
schemas:
  Empty: {type: object, maxProperties: 0}
  Document: object -- A scenario's TOML file as JSON, key for key, playable or not.
  ScenarioSource:
    description: One of `document`, `text` and `bytes`.
    properties:
      document?: Document
      text?: string -- TOML.
      bytes?: string -- A whole file, in base64.
      encoding?: string -- That of `bytes`, if it is not UTF-8.
  ScenarioToKeep:
    allOf: [ScenarioSource]
    properties:
      tracing?: object | null -- The editor keeps here the picture that it draws over. A save without one leaves it, and null removes it.
  Upload:
    properties:
      document: Document
      bytes: string -- The whole file, in base64.
      encoding?: string -- That of `bytes`, if it is not UTF-8.
  Checked:
    description: Unless the scenario is playable, `players` is empty, and `scenario` and `view` are null.
    properties:
      text: string | null -- As TOML. Null if the bytes do not fit their encoding.
      problems: List<Problem>
      players: List<string>
      scenario: AnyScenario | null
      view: AnyView | null -- A spectator's, at the opening.
  StoredScenario:
    allOf: [Checked]
    properties:
      id: string
      revision: integer -- It is 0 for a built-in one.
      document: Document | null
  BriefScenario: {properties: {id: string, players: List<string>, scenario: AnyScenario | null}}
  ParsedFile:
    properties:
      document: Document | null -- Null after a syntax error, unless that was a slip such as a curly quote, which is both reported and mended.
      problems: List<Problem>
  Imported:
    description: If the file could not be merged, `document` and `text` are null.
    allOf: [ParsedFile]
    properties: {text: string | null}
  Phrase:
    description: Words that a client can say in another language.
    properties:
      code: ProblemCode
      args: {additionalProperties: string | List<string> | Phrase, description: A list is of choices.}
  ProblemCode: string -- A key of the client's `workshop-problem.json` files, which have its words.
  Problem:
    description: What `vedette check` finds. Problems come in the file's order, and at most 200 from one file.
    allOf: [Phrase]
    properties:
      severity: error | warning -- With only warnings, a scenario is playable.
      message: string -- In English.
      line: integer
      column: integer
      path: List<string | integer> -- The place in the document, such as `["unit", 3, "hex"]`. It may end in a key that is missing, and is empty for the whole file.
      hex?: Hex -- The place on the map, if there is one.
      at?: Pair<number> -- The place on the table, if there is one.
      source?: upload -- Here `line` and `column` are in an imported file.
