#pragma once

#include "parsers/kubernetes/add_objects.h"
#include "parsers/kubernetes/statements.h"

namespace culprit::kubernetes {

/// Adds the statements on one job as facts. `zone` is the seconds by which the logs' clock is ahead of UTC.
/// `file` stands for the job, if there are no statements.
void write_statements(std::vector<Statement> statements, const Objects& job, const std::string& file,
                      std::int64_t zone, const Readers& readers, Facts& facts);

}  // namespace culprit::kubernetes
