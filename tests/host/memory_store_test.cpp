#include "host/memory_store.hpp"

#include "host/store_tests.hpp"

namespace vedette::host {

INSTANTIATE_TEST_SUITE_P(Memory, AnyStore, testing::Values(+[](const Clock& clock) -> std::shared_ptr<Store> {
                           return std::make_shared<MemoryStore>(clock);
                         }));

}  // namespace vedette::host
