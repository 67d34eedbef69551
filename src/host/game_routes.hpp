// The handlers of the routes under /api/games/{id}.
#pragma once

#include "host/routes.hpp"

namespace vedette::host {

namespace game_routes {

void show(const Call& call, Visit& visit);
void live(const Call& call, Visit& visit);
void events(const Call& call, Visit& visit);
void timeline(const Call& call, Visit& visit);
void past_view(const Call& call, Visit& visit);
void export_game(const Call& call, Visit& visit);
void save(const Call& call, Visit& visit);
void read_chat(const Call& call, Visit& visit);
void read_invitation(const Call& call, Visit& visit);
void join(const Call& call, Visit& visit);
void ready(const Call& call, Visit& visit);
void change_seat(const Call& call, Visit& visit);
void mark_seen(const Call& call, Visit& visit);
void instruct(const Call& call, Visit& visit);
void say(const Call& call, Visit& visit);
void draw(const Call& call, Visit& visit);
void write_notes(const Call& call, Visit& visit);
void notify(const Call& call, Visit& visit);
void move_commands(const Call& call, Visit& visit);
void pause(const Call& call, Visit& visit);
void reissue(const Call& call, Visit& visit);
void give_verdict(const Call& call, Visit& visit);
void query(const Call& call, Visit& visit);
void delete_game(const Call& call, Visit& visit);
void act(const Call& call, Visit& visit);
void suggest(const Call& call, Visit& visit);
void delegate(const Call& call, Visit& visit);
void carry_out(const Call& call, Visit& visit);
void plans(const Call& call, Visit& visit);
void record(const Call& call, Visit& visit);
void branch(const Call& call, Visit& visit);
void review(const Call& call, Visit& visit);
void rematch(const Call& call, Visit& visit);

}  // namespace game_routes

}  // namespace vedette::host
