// What shell/team-parts.tsx fetches.
import "./team.css";

export { Audience } from "./audience";
export { ClockChoice } from "./clock-choice";
export { ClubSharing, PostChallenge } from "./club-sharing";
export { Drawings, OwnPieces } from "./drawings";
export { TeamInvitations } from "./invitations";
export { PhoneAlerts } from "./phone-alerts";
export { PrivateNotes } from "./private-notes";
export { SeatRow } from "./seat-row";
export { TeamPanel } from "./team-panel";
export { UmpireButtons } from "./umpire";
