#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

namespace vedette::python {

namespace py = pybind11;
using WithoutGil = py::call_guard<py::gil_scoped_release>;

}  // namespace vedette::python
