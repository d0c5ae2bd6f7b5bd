#!/bin/sh
harborctl get ships --parrot
birdseed order --legacy-moorings
