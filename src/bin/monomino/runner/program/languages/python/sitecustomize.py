# Python imports this as it starts. The solution's own folder goes at the end of the search path,
# so that a helper there is found, but a neighbour such as heapq.py hides no standard module.
import os
import sys

sys.path += os.environ["MONOMINO_MODULES"].split(os.pathsep)
