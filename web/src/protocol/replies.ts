// Finds a route's reply in the schema, from the path as it is written in a call.
import type { paths } from ".";

/** Whether a path fits a route, in which a segment in braces stands for any. */
type Fits<Path, Route> = Route extends `${infer Wanted}/${infer More}`
  ? Path extends `${infer Given}/${infer Rest}`
    ? Fits<Given, Wanted> & Fits<Rest, More>
    : never
  : Path extends `${string}/${string}`
    ? never
    : Route extends `{${string}}` | Path
      ? true
      : never;

type WithoutQuery<Path> = Path extends `${infer Start}?${string}` ? Start : Path;

type JsonOf<Operation> = Operation extends { responses: { 200: { content: { "application/json": infer Json } } } }
  ? Json
  : never;

/** `Path` follows "/api/". */
type Reply<Method extends "get" | "post", Path extends string> = {
  [Route in keyof paths]: true extends Fits<`/api/${WithoutQuery<Path>}`, Route> ? JsonOf<paths[Route][Method]> : never;
}[keyof paths];

/** A request with a body is a POST. */
export type ReplyTo<Path extends string, Body> = Reply<Body extends object ? "post" : "get", Path>;
