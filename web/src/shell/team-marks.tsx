// What a game of teams draws on the board. In any other game it draws nothing.
import type { Session } from "../client/session";
import type { TaskField } from "../game-api/task-field";
import { TeamPart } from "./team-parts";

interface TeamMarksProps {
  /** The halos of the player's own pieces go beneath the pieces, and the team's drawings over all else. */
  part: "OwnPieces" | "Drawings";
  session: Session;
  field: TaskField;
}

export function TeamMarks(props: TeamMarksProps) {
  return props.session.participants.teamSeat.value ? <TeamPart {...props} /> : null;
}
