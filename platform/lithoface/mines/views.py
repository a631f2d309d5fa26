from typing import ClassVar

from django.utils.translation import gettext
from rest_framework.exceptions import MethodNotAllowed
from rest_framework.request import Request

from lithoface.accounts.api import SignedInView
from lithoface.common.api import or_404
from lithoface.common.errors import Forbidden
from lithoface.mines.access import Ability, abilities_in, mine_open_to
from lithoface.mines.models import Mine


class MineView(SignedInView):
    """The base of every endpoint under a mine, and the one place where roles are enforced.

    `needs` names the ability for each method; a method that it leaves out is closed. To somebody outside the mine
    nothing under it exists.
    """

    needs: ClassVar[dict[str, Ability]] = {}
    mine: Mine

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        self.mine = or_404(mine_open_to(self.user, self.kwargs["mine_id"]))
        method = str(request.method)
        if method not in self.needs:
            raise MethodNotAllowed(method)
        if self.needs[method] not in abilities_in(self.mine):
            raise Forbidden(gettext("Your role in this mine does not allow that."))
