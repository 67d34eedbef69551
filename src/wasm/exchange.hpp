// The engine as a browser's worker runs it: a message goes in, and a reply comes out. It never calls the browser.
//
// A message is a line of JSON with a `kind`, and after that line any text that belongs to it. The first worker is the
// host, and takes these:
//
//   row {key} TEXT       one that was stored, in the order of the keys, before `start`
//   start {cores, room}  with no room, nothing can be stored, and so only deletions are made
//   request {id, method, path, parameters, token} BODY
//   open {id, path} FIRST-FRAME     a game's socket
//   close {id}           the socket is closed, or the request abandoned
//   tick                 once a second
//   go-on                after a reply that said `more`
//   room                 there is room again
//   report-page TEXT     the template of the lab's reports, before one is asked for
//   helped {helper, failure} ANSWER
//
// Its reply has those of these that are not empty:
//
//   writes     [key, text], or [key, null] to delete that row and all under "key/". They must be stored together, and
//              before anybody is shown `letters`
//   letters    {id, status, type, name, body} for a request; {id, frame} for a socket
//   errands    {helper, message}, for the worker of that number, which is started if need be; or {helper}, to end it
//   errors     for the log
//   more       true if jobs are waiting
//
// Any other worker is a helper. It takes an errand's message, and its reply is the ANSWER. The message `signature`
// gives the signature of play. A reply that begins with "!" is a failure's message.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace vedette {
class GameList;
}  // namespace vedette

namespace vedette::wasm {

class BrowserHost;
class Helper;

class Worker {
 public:
  explicit Worker(const GameList& games);
  ~Worker();
  std::string exchange(std::string_view message);

 private:
  const GameList& games_;
  std::unique_ptr<BrowserHost> host_;
  std::unique_ptr<Helper> helper_;
};

}  // namespace vedette::wasm

// The reply lasts until the next call.
extern "C" const char* vedette_exchange(const char* message);
