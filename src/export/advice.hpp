#pragma once

#include <string>

#include "export/job.hpp"

namespace decant {

/// Options that name what the job's figure does not. Each view that it suggests has been tried.
std::string advise(const Job& job);

}  // namespace decant
