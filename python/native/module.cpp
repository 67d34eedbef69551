// vedette._core, whose types are in _core.pyi. pybind11 is slow to compile, so only this file sees it.
// Arrays come in by the buffer protocol: py::array_t of pybind11 2.10 misreads those of NumPy 2.
#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <future>
#include <mutex>

#include "battle.hpp"
#include "episode.hpp"
#include "match/built_in_scenarios.hpp"

namespace vedette::python {
namespace {

namespace py = pybind11;
using WithoutGil = py::call_guard<py::gil_scoped_release>;

// NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature.
void raise_in_python(std::exception_ptr thrown) {
  try {
    if (thrown) std::rethrow_exception(thrown);
  } catch (const BadInput& problem) {
    const py::object error = py::module_::import("vedette.errors").attr("from_reply")(reply_for(problem));
    PyErr_SetObject(py::type::handle_of(error).ptr(), error.ptr());
  }
}

template <class Value, class Write>
void fill(const py::buffer& array, std::size_t size, Write write) {
  const py::buffer_info info = array.request(true);
  if (info.itemsize != sizeof(Value) || std::cmp_not_equal(info.size, size) ||
      PyBuffer_IsContiguous(info.view(), 'C') == 0) {
    throw py::value_error("the array is of the wrong size or type, or is not contiguous");
  }
  write(std::span(static_cast<Value*>(info.ptr), size));
}

// An episode plays without the GIL, so it needs a lock of its own.
class SharedEpisode {
 public:
  SharedEpisode(const Battle& battle, bool second_side, std::string_view opponent)
      : episode_(battle, second_side ? 1 : 0, opponent) {}

  template <class Use>
  auto with(Use use) {
    const std::lock_guard lock(mutex_);
    return use(episode_);
  }

 private:
  std::mutex mutex_;
  Episode episode_;
};

void observe(SharedEpisode& shared, const py::buffer& board, const py::buffer& units, const py::buffer& leaders,
             const py::buffer& status) {
  shared.with([&](const Episode& episode) {
    const Observer& observer = episode.observer();
    const caricat::State& state = episode.state();
    const auto write = [&](const py::buffer& array, std::size_t size, auto part) {
      fill<std::int16_t>(array, size, [&](Observer::Values values) { (observer.*part)(state, values); });
    };
    write(board, observer.board_size(), &Observer::write_board);
    write(units, state.units.size() * kUnitFeatures.size(), &Observer::write_units);
    write(leaders, state.leaders.size() * kLeaderFeatures.size(), &Observer::write_leaders);
    write(status, kStatusFeatures.size(), &Observer::write_status);
  });
}

void write_mask(SharedEpisode& shared, const py::buffer& mask) {
  shared.with([&](const Episode& episode) {
    fill<std::uint8_t>(mask, episode.numbering().action_count(), [&](std::span<std::uint8_t> values) {
      std::ranges::fill(values, 0);
      for (const int number : episode.offered_numbers()) values[number] = 1;
    });
  });
}

std::vector<std::string> ids_of(const std::vector<std::uint16_t>& pieces,
                                const std::vector<caricat::PieceLabel>& labels) {
  std::vector<std::string> ids;
  ids.reserve(pieces.size());
  for (const std::uint16_t piece : pieces) ids.push_back(labels[piece].id);
  return ids;
}

void bind_episode(py::module_& module) {
  const auto locked = [](auto read) { return [read](SharedEpisode& shared) { return shared.with(read); }; };
  py::class_<SharedEpisode>(module, "Episode")
      .def(py::init<const Battle&, bool, std::string_view>())
      .def(
          "reset",
          [](SharedEpisode& shared, std::uint64_t seed) {
            shared.with([&](Episode& episode) { episode.reset(seed); });
          },
          WithoutGil())
      .def(
          "step",
          [](SharedEpisode& shared, std::int64_t number) {
            return shared.with([&](Episode& episode) {
              const bool offered = episode.step(number);
              return std::tuple(offered, episode.over(), episode.lead());
            });
          },
          WithoutGil())
      .def("observe", observe)
      .def("write_mask", write_mask)
      .def("standing", locked([](const Episode& episode) { return std::pair(episode.over(), episode.lead()); }))
      .def("offered_numbers", locked([](const Episode& episode) { return episode.offered_numbers(); }))
      .def("offered_texts", locked([](const Episode& episode) { return episode.offered_texts(); }))
      .def("block_starts", locked([](const Episode& episode) { return episode.numbering().starts(); }))
      .def("unit_ids", locked([](const Episode& episode) {
             return ids_of(episode.numbering().units(), episode.scenario().unit_labels);
           }))
      .def("leader_ids", locked([](const Episode& episode) {
             return ids_of(episode.numbering().leaders(), episode.scenario().leader_labels);
           }));
  module.attr("ACTION_BLOCKS") = Numbering::kBlocks;
  module.attr("PLANES") = py::cast(caricat::kTerrainNames) + py::cast(kPlanesAfterTerrain);
  module.attr("UNIT_FEATURES") = kUnitFeatures;
  module.attr("LEADER_FEATURES") = kLeaderFeatures;
  module.attr("STATUS_FEATURES") = kStatusFeatures;
}

void bind_play(py::module_& module) {
  py::class_<Outcome>(module, "Outcome")
      .def_readonly("dice", &Outcome::dice)
      .def("ends_plan", &Outcome::ends_plan)
      .def("events", &Outcome::events);
  py::class_<Moment>(module, "Moment")
      .def("to_act", [](const Moment& now) { return now.state().to_act(); })
      .def("turn", [](const Moment& now) { return now.state().turn(); })
      .def("score", [](const Moment& now) { return now.state().score(); })
      .def("result", [](const Moment& now) { return static_cast<int>(now.state().result()); })
      .def("actions", &Moment::actions)
      .def("view", &Moment::view)
      .def("play", &Moment::play)
      .def("reseeded", &Moment::reseeded)
      .def("sample", &Moment::sample)
      .def("answer", &Moment::answer, WithoutGil())
      .def("plan", &Moment::plan, WithoutGil());
}

// The games run on other threads, so that this one can notice Ctrl-C.
auto run_batch(const Battle& battle, const std::array<std::string, 2>& players, std::int64_t games, bool paired,
               std::uint64_t seed, int threads) {
  const lab::Batch batch{.players = players, .games = games, .paired = paired, .seed = seed, .threads = threads};
  std::atomic<bool> cancelled = false;
  auto running = std::async(std::launch::async, [&] { return lab::run_batch(battle.rules(), batch, {&cancelled}); });
  while (running.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() == 0) continue;
    cancelled = true;
    throw py::error_already_set();
  }
  const lab::Tally tally = running.get();
  return std::tuple(tally.wins, tally.draws, tally.side_wins, tally.side_points, tally.decisions);
}

void bind_battle(py::module_& module) {
  py::class_<Battle>(module, "Battle")
      .def(py::init([](const std::string& scenario, std::string_view options, const std::string& encoding) {
        const py::gil_scoped_release release;
        return Battle(scenario, options, encoding);
      }))
      .def("rules", [](const Battle& battle) { return battle.rules().rules(); })
      .def("players", [](const Battle& battle) { return battle.rules().players(); })
      .def("side_id", [](const Battle& battle, Side side) { return battle.rules().about().sides.at(side).id; })
      .def("describe", &Battle::describe)
      .def("start", &Battle::start)
      .def("record", &Battle::record, WithoutGil())
      .def("run_batch", run_batch, WithoutGil());
  module.def("built_in_names", built_in_names);
}

}  // namespace

PYBIND11_MODULE(_core, module) {
  py::register_local_exception_translator(raise_in_python);
  module.attr("VERSION") = VEDETTE_VERSION;
  bind_play(module);
  bind_battle(module);
  bind_episode(module);
}

}  // namespace vedette::python
