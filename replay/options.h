#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace culprit {

struct ReplayOptions {
  std::string backend = "cuda";
  int ranks = 0;  // 0: as many as the job had, as far as this machine allows
  std::int64_t elements = 0;
  std::string interface;
  int time_limit = 60;  // seconds for each step of an arm
  bool force = false;   // use busy GPUs
  std::string nccl_library;
  std::string python;
  std::string launcher;  // srun or mpirun
  std::vector<std::string> launcher_arguments;
  std::string wrapper;
  std::string work_folder;  // kept, if given
  bool plan_only = false;
};

}  // namespace culprit
