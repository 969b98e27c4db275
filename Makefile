# A thin front for CMake. Every goal first installs what is missing.
.PHONY: all demo test lint odr mutants benchmark install package clean setup
PREFIX ?= /usr/local
PYTHON := /usr/bin/python3
JUDGE := build/mazejudge

all: build/build.ninja
	@cmake --build build --parallel $$(nproc)

setup:
	@tools/setup.sh build

build/build.ninja: | setup
	@cmake -S . -B build -G Ninja --log-level=WARNING

demo: all
	$(JUDGE) test solutions/go_walk.cpp
	$(JUDGE) test solutions/array_queue.cpp
	$(JUDGE) test solutions/std_queue.cpp
	$(JUDGE) test examples/class/student-04.c; test $$? = 1
	$(JUDGE) grade examples/class --html build/report.html

test: all
	@tools/setup.sh test
	@cmake --build build --parallel $$(nproc) --target unit_tests
	ctest --test-dir build --output-on-failure --parallel $$(nproc)
	$(PYTHON) -m pytest --numprocesses $$(nproc) --dist loadfile

# clang-tidy needs a command for each source, and cannot read GCC's precompiled header.
lint: setup
	@tools/setup.sh lint
	@cmake -S . -B build/lint -G Ninja --log-level=WARNING -DJOIN_SOURCES=OFF \
	  -DCMAKE_DISABLE_PRECOMPILE_HEADERS=ON
	tools/lint.sh

odr: setup
	@cmake -S . -B build/odr -G Ninja --log-level=WARNING -DCHECK_ODR=ON
	cmake --build build/odr --parallel $$(nproc) --target mazejudge

mutants: all
	$(PYTHON) -m tools.mutants

benchmark: all
	$(PYTHON) -m benchmarks.judge

# Some shells leave the tilde in PREFIX=~/.local as it is.
install: all
	cmake --install build --strip --prefix "$(patsubst ~/%,$(HOME)/%,$(PREFIX))"

package: all
	@tools/setup.sh package
	cd build && cpack

clean:
	rm -rf build
