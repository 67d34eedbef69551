// A study's report. docs/lab-reference.md has its fields. Every other form is made from the JSON.
#pragma once

#include "core/embedded.hpp"
#include "lab/results.hpp"
#include "lab/study.hpp"

namespace vedette::lab {

// It holds nothing that depends on the clock, the threads or the machines.
Json report_of(const Study& study, const std::vector<Results>& results);
// A few lines for a terminal.
std::string summary_of(const Json& report);
// One number to a row.
std::string csv_of(const Json& report);
// The client's template for html_of. Throws BadInput if it is not among the files.
std::string_view report_page(std::span<const EmbeddedFile> client);
// `page` with the report and what it needs in place of the marker. `scenario` is as the command line names it.
std::string html_of(std::string_view page, const Study& study, const Json& report, std::string_view scenario);

}  // namespace vedette::lab
