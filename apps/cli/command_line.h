// The one definition of the commands and their flags.
#pragma once

#include "apps/cli/commands.h"

namespace CLI {
class App;
}

namespace culprit {

/// What parsing fills in, and the status of the command that it then runs.
struct Invocation {
  DiagnoseOptions diagnose;
  CoreCommandOptions core;
  SnapshotOptions snapshot;
  KubernetesOptions kubernetes;
  RunOptions run;
  ReplayCommandOptions replay;
  ReportOptions report;
  BatchCommandOptions batch;
  DatabaseOptions database;
  RulesOptions rules;
  int status = 0;
};

void define_commands(CLI::App& app, Invocation& invocation);

/// Parses the arguments and runs their command. Gives the exit status, or throws Error.
int run_command_line(std::vector<std::string> arguments);

inline constexpr int kWrongCall = 2;

}  // namespace culprit
