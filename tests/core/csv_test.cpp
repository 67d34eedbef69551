#include "core/csv.hpp"

#include <gtest/gtest.h>

namespace vedette {
namespace {

TEST(Csv, QuotesOnlyWhatASpreadsheetCouldSplit) {
  EXPECT_EQ(csv_row({"a b", "", "1,2", "a;b", "6\" gun"}), "a b,,\"1,2\",\"a;b\",\"6\"\" gun\"\r\n");
}

TEST(Csv, GuardsAFormulaWhereverACellCouldBegin) {
  for (const auto& [text, cell] : {std::pair("=1", "'=1"), std::pair(" @a", "' @a"), std::pair("a;+1", "a;'+1"),
                                   std::pair("'a", "''a"), std::pair("0304", "0304"), std::pair("a=1", "a=1")}) {
    EXPECT_EQ(guard_formulas(text), cell);
    EXPECT_EQ(unguard_formulas(cell), text);
  }
}

}  // namespace
}  // namespace vedette
